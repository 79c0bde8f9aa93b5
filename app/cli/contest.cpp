// The commands for online judges' problems.
#include "app/cli/console.hpp"
#include "app/cli/source.hpp"
#include "core/base/text.hpp"
#include "core/format/writer.hpp"
#include "core/import/encoding.hpp"

namespace chessplan::cli {
namespace {

/// A program's output may be anything, and any amount of it.
std::string outputBlock(std::string_view heading, std::string_view output) {
    constexpr int kMostLines = 20;
    constexpr std::size_t kLongestLine = 200;
    std::string text = fmt::format("\n{}:\n{}", heading, output.empty() ? "(nothing)\n" : "");
    io::LineReader lines(output);
    for (int shown = 0; shown < kMostLines && !lines.atEnd(); ++shown) {
        const std::string_view line = lines.next().text;
        text += printable(line.substr(0, kLongestLine)) + (line.size() > kLongestLine ? "…\n" : "\n");
    }
    return lines.atEnd() ? text : text + "(and more)\n";
}

/// Never an existing file, since the user did not name it.
std::string freshFileName(std::string_view format) {
    std::string name = fmt::format("{}-failure.chessplan", format);
    std::error_code unreadable;
    for (int number = 2; std::filesystem::exists(std::filesystem::symlink_status(name, unreadable)); ++number) {
        name = fmt::format("{}-failure-{}.chessplan", format, number);
    }
    return name;
}

StressResult stressInteractively(const JudgeFormat& format, const StressSettings& settings) {
    const Interruption interruption;
    StatusLine status("Starting");
    return stressTest(format, settings, interruption.token(), [&status](const StressProgress& progress) {
        status.setText(progress.isShrinking
                           ? fmt::format("Found a failure; shrinking it, run {}", grouped(progress.runs + 1))
                           : fmt::format("Run {} of {}", grouped(progress.runs + 1), grouped(progress.plannedRuns)));
    });
}

} // namespace

Exit runJudge(const JudgeArguments& arguments) {
    const JudgeFormat& format = judgeFormatNamed(arguments.format);
    try {
        const auto warn = [&](const Warning& warning) { printWarning(arguments.file, warning); };
        print(judgeOutput(format, readSource(arguments.file), warn));
        return Exit::Success;
    } catch (const InputError& error) {
        printInputError(arguments.file, error);
        return Exit::BadInput;
    }
}

Exit runStress(const StressArguments& arguments) {
    const JudgeFormat& format = judgeFormatNamed(arguments.format);
    if (arguments.settings.command.empty()) {
        throw Refusal(
            Message("Name your program after --, as in \"chessplan-cli stress {} -- ./my_solution\".", format.id));
    }
    if (!arguments.saveFile.empty()) {
        // Better to refuse a file that cannot be saved now than after a long hunt.
        const AtomicFile trial(arguments.saveFile);
    }
    const StressResult result = stressInteractively(format, arguments.settings);
    print(summaryOf(result).text() + '\n');
    if (!result.failure) {
        return result.verdict == StressVerdict::Passed ? Exit::Success : Exit::Unproven;
    }
    const StressFailure& failure = *result.failure;
    print(fmt::format("\n{}:\n{}\n{}:\n{}",
                      failure.isFullyShrunk ? "Smallest failing input" : "Failing input, partly shrunk", failure.input,
                      format.findFault ? "A right output" : "Expected output", failure.expected));
    print(outputBlock("Actual output", failure.actual));
    if (!failure.errors.empty()) {
        print(outputBlock("Standard error", failure.errors));
    }
    const std::string file = arguments.saveFile.empty() ? freshFileName(format.id) : arguments.saveFile;
    try {
        writeFileAtomically(file, writePuzzle(failure.puzzle));
    } catch (const FileError& error) {
        printError(fmt::format("chessplan-cli: {}\n", error.what()));
        return Exit::DifferenceFound;
    }
    print(fmt::format("\nSaved as {}: open it, or solve it, to see the best plan.\n", printable(file)));
    return Exit::DifferenceFound;
}

} // namespace chessplan::cli
