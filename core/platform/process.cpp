#include "core/platform/process.hpp"

#include "core/base/text.hpp"
#include "core/platform/supervisor.hpp"

#include <chrono>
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
    return LaunchError{Message("Cannot run {}: {}.", printable(program), cause)};
}

} // namespace

ProgramRun runProgram(const Command& command, std::string_view input, RunLimits limits, const std::stop_token& stop) {
    using End = ProgramRun::End;
    if (command.empty()) {
        throw LaunchError("Name the program to run.");
    }
    const Descriptor inputFile = fileHolding(input);
    StreamCollector output;
    StreamCollector errors;
    stress::Supervisor supervisor(command, {inputFile.number(), output.writing.number(), errors.writing.number()});
    output.writing.close();
    errors.writing.close();

    const auto start = std::chrono::steady_clock::now();
    std::optional<End> cutShort;
    while (!cutShort) {
        constexpr int kStopCheckMilliseconds = 10;
        std::array<pollfd, 3> watched{{{supervisor.doneDescriptor(), POLLIN, 0},
                                       {output.reading.number(), POLLIN, 0},
                                       {errors.reading.number(), POLLIN, 0}}};
        poll(watched.data(), watched.size(), kStopCheckMilliseconds);
        if (watched[0].revents != 0) {
            break;
        }
        output.readSome();
        errors.readSome();
        keepTail(errors.text);
        if (stop.stop_requested()) {
            cutShort = End::Stopped;
        } else if (output.text.size() > limits.outputBytes) {
            cutShort = End::TooMuchOutput;
        } else if (std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() > limits.seconds) {
            cutShort = End::TimedOut;
        }
    }
    const stress::Ending ending = supervisor.finish();
    if (ending.launchError != 0) {
        throw launchErrorFor(command.front(), ending.launchError);
    }
    for (StreamCollector* stream : {&output, &errors}) {
        while (stream->text.size() <= limits.outputBytes && stream->readSome()) {
        }
    }
    keepTail(errors.text);
    if (output.text.size() > limits.outputBytes) {
        output.text.resize(limits.outputBytes);
        cutShort = cutShort.value_or(End::TooMuchOutput);
    }
    const bool wasSignalled = WIFSIGNALED(ending.waitStatus);
    return {.end = cutShort.value_or(wasSignalled ? End::Signalled : End::Exited),
            .code = wasSignalled ? WTERMSIG(ending.waitStatus) : WEXITSTATUS(ending.waitStatus),
            .output = std::move(output.text),
            .errors = std::move(errors.text)};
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
