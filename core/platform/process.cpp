#include "core/platform/process.hpp"

#include "core/base/text.hpp"
#include "core/platform/supervisor.hpp"

#include <chrono>
#include <cstring>
#include <fcntl.h>
#include <optional>
#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>

namespace chessplan {
namespace {

constexpr std::size_t kErrorBytesKept = 4096;

/// A file rather than a pipe, as on a judge: the program may read it late, or not at all, or map it.
Descriptor fileHolding(std::string_view input) {
    Descriptor file(memfd_create("input", MFD_CLOEXEC));
    if (!file.isOpen() || pwrite(file.number(), input.data(), input.size(), 0) != std::ssize(input)) {
        stress::failToPrepare();
    }
    return file;
}

/// Collects one of the program's output streams without ever blocking.
struct StreamCollector {
    StreamCollector() {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) {
            stress::failToPrepare();
        }
        reading = Descriptor(ends[0]);
        writing = Descriptor(ends[1]);
        fcntl(reading.number(), F_SETFL, O_NONBLOCK);
    }

    /// Says whether there was anything.
    bool readSome() {
        std::array<char, 16384> buffer{};
        const ssize_t count = read(reading.number(), buffer.data(), buffer.size());
        if (count > 0) {
            text.append(buffer.data(), count);
        } else if (count == 0) {
            reading.close();
        }
        return count > 0;
    }

    Descriptor reading;
    Descriptor writing;
    std::string text;
};

void keepTail(std::string& text) {
    text.erase(0, text.size() - std::min(text.size(), kErrorBytesKept));
}

LaunchError launchErrorFor(const std::string& program, int error) {
    Message cause = describeSystemError(error);
    const bool isHere = access(program.c_str(), F_OK) == 0;
    if (error == ENOENT && isHere && program.find('/') == std::string::npos) {
        cause = Message("it is not in PATH; for the file in this folder write ./{}", printable(program));
    } else if (isHere && (error == EACCES || error == ENOEXEC || error == ENOENT)) {
        cause = "it is not an executable program; compile it, or put its interpreter before it";
    }
    LaunchError failure(Message("Cannot run {}: {}.", printable(program), cause));
    failure.isAbsent = error == ENOENT;
    return failure;
}

/// This process's, and what the surroundings add.
Command environmentFor(const Surroundings& surroundings, const Descriptor& answerFile) {
    Command variables;
    if (!surroundings.folder.empty()) {
        variables.push_back("TMPDIR=" + surroundings.folder.native());
    }
    if (answerFile.isOpen()) {
        variables.push_back(fmt::format("OUTPUT_PATH=/proc/{}/fd/{}", getpid(), answerFile.number()));
    }
    const Command added = variables;
    for (char* const* variable = environ; *variable; ++variable) {
        const std::string_view name(*variable, std::strcspn(*variable, "="));
        if (std::ranges::none_of(added, [&](const std::string& own) { return own.substr(0, own.find('=')) == name; })) {
            variables.emplace_back(*variable);
        }
    }
    return variables;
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
    const Descriptor inputFile = fileHolding(input);
    const Descriptor answerFile = surroundings.offersAnswerFile ? fileHolding("") : Descriptor();
    StreamCollector output;
    StreamCollector errors;
    stress::Supervisor supervisor(
        command, environmentFor(surroundings, answerFile), surroundings,
        {inputFile.number(), output.writing.number(), (surroundings.joinsErrors ? output : errors).writing.number()});
    output.writing.close();
    errors.writing.close();

    ProgramRun run;
    const auto brokenLimit = [&] {
        return limitBrokenBy(run, std::max(output.text.size(), sizeOf(answerFile)), limits);
    };
    const auto start = std::chrono::steady_clock::now();
    std::optional<End> cutShort;
    for (double lastLook = 0; !cutShort;) {
        constexpr int kLookMilliseconds = 10;
        std::array<pollfd, 3> watched{{{supervisor.doneDescriptor(), POLLIN, 0},
                                       {output.reading.number(), POLLIN, 0},
                                       {errors.reading.number(), POLLIN, 0}}};
        poll(watched.data(), watched.size(), kLookMilliseconds);
        if (watched[0].revents != 0) {
            break;
        }
        output.readSome();
        errors.readSome();
        keepTail(errors.text);
        run.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if ((run.seconds - lastLook) * 1000 >= kLookMilliseconds) {
            lastLook = run.seconds;
            run.usage = run.usage.atLeast(usageBelow(supervisor.id(), limits.usage.residentBytes));
        }
        cutShort = stop.stop_requested() ? End::Stopped : brokenLimit();
    }
    const stress::Ending ending = supervisor.finish();
    if (ending.launchError != 0) {
        throw launchErrorFor(command.front(), ending.launchError);
    }
    run.usage = run.usage.atLeast(ending.usage);
    for (StreamCollector* stream : {&output, &errors}) {
        while (stream->text.size() <= limits.outputBytes && stream->readSome()) {
        }
    }
    keepTail(errors.text);
    const bool wasSignalled = WIFSIGNALED(ending.waitStatus);
    run.end = cutShort.value_or(brokenLimit().value_or(wasSignalled ? End::Signalled : End::Exited));
    run.code = wasSignalled ? WTERMSIG(ending.waitStatus) : WEXITSTATUS(ending.waitStatus);
    run.output = output.text.substr(0, limits.outputBytes);
    if (const std::size_t size = std::min(sizeOf(answerFile), limits.outputBytes); size > 0) {
        run.output.resize(size);
        run.output.resize(std::max<ssize_t>(pread(answerFile.number(), run.output.data(), size, 0), 0));
    }
    run.errors = std::move(errors.text);
    return run;
}

Message describeSignal(int signal) {
    const char* const name = sigabbrev_np(signal);
    return name ? Message("It was ended by SIG{} ({}).", std::string_view(name), toLower(sigdescr_np(signal)))
                : Message("It was ended by signal {}.", signal);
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
        const bool escapes = symbol == '\\' && at + 1 < typed.size() &&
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
