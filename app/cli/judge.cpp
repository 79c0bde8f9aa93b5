#include "app/cli/console.hpp"
#include "app/cli/source.hpp"

namespace chessplan::cli {

Exit runJudge(const JudgeArguments& arguments) {
    const JudgeFormat& format = judgeFormatNamed(arguments.format);
    try {
        print(judgeOutput(format, readSource(arguments.file)));
        return Exit::Success;
    } catch (const InputError& error) {
        printInputError(arguments.file, error);
        return Exit::BadInput;
    }
}

} // namespace chessplan::cli
