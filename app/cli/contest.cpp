// The commands for online judges' problems.
#include "app/cli/answer.hpp"
#include "app/cli/console.hpp"
#include "app/cli/source.hpp"
#include "core/base/text.hpp"
#include "core/contest/inputs.hpp"
#include "core/format/writer.hpp"
#include "core/import/encoding.hpp"
#include "core/platform/terminal.hpp"

namespace chessplan::cli {
namespace {

constexpr int kMostInputLines = 110;

/// A program's output may be anything, and any amount of it.
std::string outputBlock(std::string_view heading, std::string_view output, int mostLines = 30) {
    constexpr std::size_t kLongestLine = 200;
    std::string text = fmt::format("\n{}:\n{}", heading, output.empty() ? "(nothing)\n" : "");
    io::LineReader lines(output);
    for (int shown = 0; shown < mostLines && !lines.atEnd(); ++shown) {
        const std::string_view line = lines.next().text;
        text += printable(line.substr(0, kLongestLine)) + (line.size() > kLongestLine ? "…\n" : "\n");
    }
    return lines.atEnd() ? text : text + "(and more)\n";
}

bool isTaken(const std::filesystem::path& name) {
    std::error_code unreadable;
    return std::filesystem::exists(std::filesystem::symlink_status(name, unreadable));
}

/// A comment in the saved puzzle.
std::string remarkOn(const std::string& input) {
    return fmt::format(" The input is in {}.", printable(std::filesystem::path(input).filename().string()));
}

/// Replaces only a file that the user named, and the input that was saved with it.
SavedFailure namesFor(const StressArguments& arguments, std::string_view format) {
    const bool isNamed = !arguments.saveFile.empty();
    const std::string old = isNamed && stampOf(arguments.saveFile) ? readFile(arguments.saveFile) : "";
    const std::string stem = isNamed ? std::filesystem::path(arguments.saveFile).replace_extension().string()
                                     : fmt::format("{}-failure", format);
    for (int number = 1;; ++number) {
        const std::string numbered = number == 1 ? stem : fmt::format("{}-{}", stem, number);
        SavedFailure names{isNamed ? arguments.saveFile : numbered + ".chessplan", numbered + ".in"};
        if (names.input != names.puzzle && (isNamed || !isTaken(names.puzzle)) &&
            (!isTaken(names.input) || old.find(remarkOn(names.input)) != std::string::npos)) {
            return names;
        }
    }
}

std::optional<SavedFailure> saveFailure(StressFailure failure, const StressArguments& arguments,
                                        std::string_view format) {
    try {
        const SavedFailure names = namesFor(arguments, format);
        failure.puzzle.addComment(remarkOn(names.input));
        writeFileAtomically(names.puzzle, writePuzzle(failure.puzzle));
        writeFileAtomically(names.input, failure.input);
        return names;
    } catch (const FileError& error) {
        printError(fmt::format("chessplan-cli: {}\n", error.what()));
        return std::nullopt;
    }
}

void checkStressArguments(const StressArguments& arguments, std::string_view format) {
    const StressSettings& settings = arguments.settings;
    if (settings.command.empty() == settings.source.empty()) {
        throw Refusal(Message("Name your program in one way: \"chessplan-cli stress {0} --source my_solution.cpp\", or "
                              "\"chessplan-cli stress {0} -- ./my_solution\".",
                              format));
    }
    if (!arguments.saveFile.empty()) {
        if (const auto source = stampOf(settings.source); source && source == stampOf(arguments.saveFile)) {
            throw Refusal("--save would overwrite the source.");
        }
        // Better to refuse a file that cannot be saved now than after a long hunt.
        const AtomicFile trial(arguments.saveFile);
    }
}

StressResult stressInteractively(const JudgeFormat& format, const StressSettings& settings) {
    const Interruption interruption;
    StatusLine status(settings.source.empty() ? "Starting" : "Compiling");
    return stressTest(format, settings, interruption.token(), [&status](const StressProgress& progress) {
        status.setText(progress.phase == StressProgress::Phase::Shrinking
                           ? fmt::format("Found a failure; shrinking it, run {}", grouped(progress.runs + 1))
                           : fmt::format("{} of {} runs", grouped(progress.runs), grouped(progress.plannedRuns)));
    });
}

std::string stressForPeople(const JudgeFormat& format, const StressResult& result,
                            const std::optional<SavedFailure>& saved) {
    std::string text = summaryOf(result).text() + '\n';
    if (const std::optional<StressFailure>& failure = result.failure) {
        text += outputBlock(failure->isFullyShrunk                   ? "Smallest failing input"
                            : result.verdict == StressVerdict::Flaky ? "The input"
                                                                     : "Failing input, partly shrunk",
                            failure->input, kMostInputLines);
        text += outputBlock(format.findFault ? "A right output" : "Expected output", failure->expected);
        text += outputBlock("Actual output", failure->actual);
        text += failure->errors.empty() ? "" : outputBlock("Standard error", failure->errors);
    }
    if (saved) {
        text += fmt::format("\nSaved as {}: open it, or solve it, to see the best plan.\nThe input is in {}.\n",
                            printable(saved->puzzle), printable(saved->input));
    }
    return text;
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
    checkStressArguments(arguments, format.id);
    StressResult result;
    try {
        result = stressInteractively(format, arguments.settings);
    } catch (const BuildError& error) {
        printError(fmt::format("chessplan-cli: {}\n{}", error.what(),
                               outputBlock("The compiler says", error.compilersWords, kMostInputLines)));
        print(arguments.printsJson ? buildErrorAsJson(error) : "");
        return Exit::BadInput;
    }
    const std::optional<SavedFailure> saved =
        result.failure ? saveFailure(*result.failure, arguments, format.id) : std::nullopt;
    print(arguments.printsJson ? stressAsJson(result, saved) : stressForPeople(format, result, saved));
    if (result.verdict == StressVerdict::Passed && terminalColumns()) {
        printError(summaryOf(result.peak).text() + '\n');
    }
    return result.failure                            ? Exit::DifferenceFound
           : result.verdict == StressVerdict::Passed ? Exit::Success
                                                     : Exit::Unproven;
}

Exit runTests(const TestsArguments& arguments) {
    const JudgeFormat& format = judgeFormatNamed(arguments.format);
    const int wanted = arguments.count.value_or(kUsualTestCount);
    InputMaker inputs(format, arguments.seed, wanted, wanted);
    if (inputs.count() < arguments.count) {
        throw Refusal(
            {"{} has only {} different inputs, so --count can be no more.", format.id, grouped(inputs.count())});
    }
    const std::filesystem::path folder = arguments.folder;
    if (std::error_code failure; !std::filesystem::create_directories(folder, failure) && failure) {
        throw FileError({"Cannot make the folder {}", printable(arguments.folder)},
                        describeSystemError(failure.value(), failure.category()));
    }
    for (int number = 1; const std::optional<TestInput> input = inputs.next(); ++number) {
        // With the judge and the seed in each name, several sets can share a folder.
        const std::string name = fmt::format("{}-{}-{:0{}}-{}", format.id, arguments.seed, number,
                                             std::to_string(inputs.count()).size(), input->sort);
        writeFileAtomically(folder / (name + ".out"), format.outputFor(input->queries));
        writeFileAtomically(folder / (name + ".in"), input->text);
    }
    print(fmt::format("Wrote {} to {}.\n", counted(inputs.count(), "test"), printable(arguments.folder)));
    return Exit::Success;
}

} // namespace chessplan::cli
