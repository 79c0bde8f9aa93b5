#include "core/platform/process.hpp"

#include "core/base/text.hpp"
#include "core/platform/child.hpp"
#include "core/platform/conventions.hpp"

#include <chrono>
#include <optional>

namespace chessplan {
namespace {

constexpr std::size_t kErrorBytesKept = 4096;

void keepTail(std::string& text) {
    text.erase(0, text.size() - std::min(text.size(), kErrorBytesKept));
}

std::size_t sizeOf(const Descriptor& file) {
    return file.isOpen() ? std::max<off_t>(lseek(file.number(), 0, SEEK_END), 0) : 0;
}

std::optional<ProgramRun::End> limitBrokenBy(const ProgramRun& run, std::size_t outputBytes, const RunLimits& limits) {
    using End = ProgramRun::End;
    if (outputBytes > limits.outputBytes) {
        return End::TooMuchOutput;
    }
    if (run.usage.residentBytes > limits.usage.residentBytes) {
        return End::TooMuchMemory;
    }
    const bool isLate = run.seconds > limits.seconds || run.usage.cpuSeconds > limits.usage.cpuSeconds;
    return isLate ? std::optional(End::TimedOut) : std::nullopt;
}

} // namespace

ProgramRun runProgram(const Command& command, std::string_view input, RunLimits limits, const std::stop_token& stop,
                      const Surroundings& surroundings) {
    using End = ProgramRun::End;
    if (command.empty()) {
        throw LaunchError("Name the program to run.");
    }
    const std::unique_ptr<Child> child = Child::start(command, input, surroundings);
    const Descriptor& answerFile = child->answerFile;
    ProgramRun run;
    const auto brokenLimit = [&] {
        return limitBrokenBy(run, std::max(run.output.size(), sizeOf(answerFile)), limits);
    };
    const auto start = std::chrono::steady_clock::now();
    std::optional<End> cutShort;
    constexpr int kLookMilliseconds = 10;
    for (double lastLook = 0; !cutShort && !child->waitForEnd(kLookMilliseconds);) {
        child->readSome(Child::Output, run.output);
        child->readSome(Child::Errors, run.errors);
        keepTail(run.errors);
        run.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if ((run.seconds - lastLook) * 1000 >= kLookMilliseconds) {
            lastLook = run.seconds;
            run.usage = run.usage.atLeast(child->usage(limits.usage.residentBytes));
        }
        cutShort = stop.stop_requested() ? End::Stopped : brokenLimit();
    }
    const Child::Ending ending = child->finish();
    run.usage = run.usage.atLeast(ending.usage);
    for (const auto& [stream, text] : {std::pair(Child::Output, &run.output), std::pair(Child::Errors, &run.errors)}) {
        while (text->size() <= limits.outputBytes && child->readSome(stream, *text)) {
        }
    }
    keepTail(run.errors);
    run.end = cutShort.value_or(brokenLimit().value_or(ending.wasSignalled ? End::Signalled : End::Exited));
    run.code = ending.code;
    run.output.resize(std::min(run.output.size(), limits.outputBytes));
    if (const auto size = static_cast<unsigned>(std::min(sizeOf(answerFile), limits.outputBytes)); size > 0) {
        run.output.resize(size);
        lseek(answerFile.number(), 0, SEEK_SET);
        run.output.resize(std::max<ssize_t>(read(answerFile.number(), run.output.data(), size), 0));
    }
    return run;
}

void failToPrepare(const Message& cause) {
    throw LaunchError(Message("Cannot start a program: {}.", cause));
}

void failToLaunch(const std::string& program, const Message& cause, bool isAbsent) {
    LaunchError failure(Message("Cannot run {}: {}.", printable(program), cause));
    failure.isAbsent = isAbsent;
    throw LaunchError(failure);
}

Command splitCommand(std::string_view typed) {
    Command words;
    bool isInWord = false;
    char quote = 0;
    for (std::size_t at = 0; at < typed.size(); ++at) {
        const char symbol = typed[at];
        if (quote == 0 && kWhiteSpace.find(symbol) != std::string_view::npos) {
            isInWord = false;
            continue;
        }
        if (!std::exchange(isInWord, true)) {
            words.emplace_back();
        }
        const bool escapes = kConventions.backslashEscapes && symbol == '\\' && at + 1 < typed.size() &&
                             (quote == 0 || (quote == '"' && (typed[at + 1] == '"' || typed[at + 1] == '\\')));
        if (escapes) {
            words.back() += typed[++at];
        } else if (quote == 0 && (symbol == '"' || symbol == '\'')) {
            quote = symbol;
        } else if (quote != 0 && symbol == quote) {
            quote = 0;
        } else {
            words.back() += symbol;
        }
    }
    if (quote != 0) {
        throw Refusal(Message("The command has a {} that is never closed.", quote));
    }
    if (words.empty()) {
        throw Refusal("Name the program to run.");
    }
    return words;
}

} // namespace chessplan
