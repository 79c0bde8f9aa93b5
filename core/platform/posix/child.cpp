#include "core/platform/child.hpp"

#include "core/base/text.hpp"
#include "core/platform/posix/supervisor.hpp"
#include "core/platform/posix/usage.hpp"

#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>

namespace chessplan {
namespace {

/// A file rather than a pipe, as on a judge: the program may read it late, or not at all, or map it.
Descriptor fileHolding(std::string_view input) {
    Descriptor file(memfd_create("input", MFD_CLOEXEC));
    if (!file.isOpen() || pwrite(file.number(), input.data(), input.size(), 0) != std::ssize(input)) {
        failToPrepare();
    }
    return file;
}

/// One of the program's output streams, whose reading never blocks.
struct Pipe {
    Pipe() {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) {
            failToPrepare();
        }
        reading = Descriptor(ends[0]);
        writing = Descriptor(ends[1]);
        fcntl(reading.number(), F_SETFL, O_NONBLOCK);
    }

    bool readSome(std::string& text) {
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
};

[[noreturn]] void reportLaunchError(const std::string& program, int error) {
    Message cause = describeSystemError(error);
    const bool isHere = access(program.c_str(), F_OK) == 0;
    if (error == ENOENT && isHere && program.find('/') == std::string::npos) {
        cause = Message("it is not in PATH; for the file in this folder write ./{}", printable(program));
    } else if (isHere && (error == EACCES || error == ENOEXEC || error == ENOENT)) {
        cause = kNotAProgram;
    }
    failToLaunch(program, cause, error == ENOENT);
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

class SupervisedChild : public Child {
public:
    SupervisedChild(const Command& command, std::string_view input, const Surroundings& surroundings)
        : Child(surroundings.offersAnswerFile ? fileHolding("") : Descriptor()), program_(command.front()),
          supervisor_(command, environmentFor(surroundings, answerFile), surroundings,
                      {fileHolding(input).number(), pipes_[Output].writing.number(),
                       pipes_[surroundings.joinsErrors ? Output : Errors].writing.number()}) {
        for (Pipe& pipe : pipes_) {
            pipe.writing.close();
        }
    }

    bool waitForEnd(int milliseconds) override {
        std::array<pollfd, 3> watched{{{supervisor_.doneDescriptor(), POLLIN, 0},
                                       {pipes_[Output].reading.number(), POLLIN, 0},
                                       {pipes_[Errors].reading.number(), POLLIN, 0}}};
        poll(watched.data(), watched.size(), milliseconds);
        return watched[0].revents != 0;
    }
    bool readSome(Stream stream, std::string& text) override { return pipes_[stream].readSome(text); }
    Usage usage(std::size_t exactAbove) override { return usageBelow(supervisor_.id(), exactAbove); }

    Ending finish() override {
        const auto [launchError, status, used] = supervisor_.finish();
        if (launchError != 0) {
            reportLaunchError(program_, launchError);
        }
        return {WIFSIGNALED(status), WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), used};
    }

private:
    std::string program_;
    std::array<Pipe, 2> pipes_;
    stress::Supervisor supervisor_;
};

} // namespace

std::unique_ptr<Child> Child::start(const Command& command, std::string_view input, const Surroundings& surroundings) {
    return std::make_unique<SupervisedChild>(command, input, surroundings);
}

Message describeSignal(int signal) {
    const char* const name = sigabbrev_np(signal);
    return name ? Message("It was ended by SIG{} ({}).", std::string_view(name), toLower(sigdescr_np(signal)))
                : Message("It was ended by signal {}.", signal);
}

} // namespace chessplan
