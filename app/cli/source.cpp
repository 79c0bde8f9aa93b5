#include "app/cli/source.hpp"

#include "app/cli/console.hpp"
#include "core/base/text.hpp"
#include "core/format/collection.hpp"
#include "core/rules/registry.hpp"

#include <fmt/format.h>

namespace chessplan::cli {
namespace {

std::vector<ReadResult> readAnyForm(const std::string& file, const SourceFlags& flags) {
    const std::string bytes = readSource(file);
    std::vector<ReadResult> results;
    if (!flags.judgeFormat.empty()) {
        for (Query& query : importQueries(judgeFormatNamed(flags.judgeFormat), bytes)) {
            results.push_back(
                {.puzzle = std::move(query.puzzle), .warnings = std::move(query.warnings), .boardLine = query.line});
        }
        return results;
    }
    try {
        results = readCollection(bytes, flags.kind, flags.options, flags.piece);
    } catch (const KindNeeded& error) {
        throw InputError(error.line(), Message("{} or with --puzzle", error.message));
    }
    for (ReadResult& result : results) {
        if (const std::string& kind = result.puzzle.kind;
            !flags.kind.empty() && kind != toLower(flags.kind) && !result.puzzle.unread) {
            result.warnings.push_back({results.size() > 1 ? result.boardLine : 1,
                                       {"the file is a {} puzzle, so --puzzle has no effect", kind}});
        }
    }
    return results;
}

} // namespace

std::string displayName(const std::string& file) {
    return file == "-" ? "<stdin>" : printable(file);
}

std::string readSource(const std::string& file) {
    try {
        return file == "-" ? readStandardInput() : readFile(file);
    } catch (const FileError& error) {
        throw InputError(1, Message("cannot read this file: {}", error.cause));
    }
}

void checkSourceFlags(const SourceFlags& flags) {
    if (!flags.kind.empty()) {
        kindNamed(flags.kind);
    }
    if (!flags.judgeFormat.empty()) {
        judgeFormatNamed(flags.judgeFormat);
    }
}

std::vector<ReadResult> readPuzzles(const std::string& file, const SourceFlags& flags) {
    std::vector<ReadResult> results = readAnyForm(file, flags);
    for (ReadResult& result : results) {
        if (result.puzzle.unread) {
            continue;
        }
        const KindRules& kind = rulesOf(result.puzzle);
        const auto ignore = [&](const std::string& flag) {
            result.warnings.push_back({result.boardLine, {"{} has no effect on a {} puzzle", flag, kind.id}});
        };
        for (const KindRules& owner : allRules()) {
            for (const OptionSpec& option : owner.options) {
                const auto given = flags.options.find(option.key);
                if (given != flags.options.end() && &owner == &kind) {
                    result.puzzle.options[given->first] = given->second;
                } else if (given != flags.options.end()) {
                    ignore(flagFor(option));
                }
            }
        }
        if (!flags.piece.empty() && !kind.namesPiece) {
            ignore("--piece");
        }
        for (const Warning& warning : result.warnings) {
            printWarning(file, warning);
        }
    }
    return results;
}

ReadResult& onlyOne(std::vector<ReadResult>& sources) {
    if (sources.size() != 1) {
        throw InputError(1, Message("this holds {}, where one is needed", counted(std::ssize(sources), "puzzle")));
    }
    return sources.front();
}

void addWarning(const std::string& file, ReadResult& source, Warning warning) {
    printWarning(file, source.warnings.emplace_back(std::move(warning)));
}

void printInputError(const std::string& file, const InputError& error) {
    printError(error.text(displayName(file)) + '\n');
}

void reportBadInput(const SolveArguments& arguments, const std::string& file, const InputError& error,
                    const Origin& origin) {
    printInputError(file, error);
    print(arguments.solver.printsJson ? errorAsJson(error, origin) : "");
}

void printWarning(const std::string& file, const Warning& warning) {
    printError(warning.in(displayName(file)).text() + '\n');
}

std::string flagFor(const OptionSpec& option) {
    return fmt::format("--{}{}", option.type == OptionSpec::Type::YesNo && option.initial != 0 ? "no-" : "",
                       option.key);
}

Size sizeArgument(std::string_view text) {
    const std::optional<Size> size = parseSize(parseInteger(text) ? fmt::format("{0}x{0}", text) : std::string(text));
    if (!size || !size->isValid()) {
        throw Refusal(Message("{} is not a size: write width and height, each from 1 to {}, as in 8x8.", excerpt(text),
                              kMaxSide));
    }
    return *size;
}

Exit withOnePuzzle(const SolveArguments& arguments, const std::function<Exit(ReadResult&)>& work) {
    checkSourceFlags(arguments.source);
    const std::string& file = arguments.files.front();
    try {
        std::vector<ReadResult> sources = readPuzzles(file, arguments.source);
        requireSolvable(onlyOne(sources));
        return work(sources.front());
    } catch (const InputError& error) {
        reportBadInput(arguments, file, error);
        return Exit::BadInput;
    }
}

} // namespace chessplan::cli
