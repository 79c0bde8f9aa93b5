#pragma once

#include "core/platform/child.hpp"

#include <array>

namespace chessplan::stress {

/// How a supervised program ended.
struct Ending {
    /// The error number that kept it from starting, or 0.
    int launchError = 0;
    /// As waitpid() gives it.
    int waitStatus = 0;
    /// The memory is that of its largest process, and 0 if that was too small to tell.
    Usage usage;
};

/// A child process that starts one program, adopts whatever that leaves behind, and ends them all: when the program
/// exits, when finish() asks, or when this process dies. A process group alone would miss those that leave it.
class Supervisor {
public:
    /// `streams` become the program's standard input, output and error. Throws LaunchError.
    Supervisor(Command command, Command environment, const Surroundings& surroundings, std::array<int, 3> streams);
    ~Supervisor();
    Supervisor(const Supervisor&) = delete;
    Supervisor& operator=(const Supervisor&) = delete;

    [[nodiscard]] int id() const { return child_; }
    /// Becomes readable when the program and its descendants are gone.
    [[nodiscard]] int doneDescriptor() const { return line_.number(); }
    /// Ends the program if it still runs, and waits until all is gone. Call it once.
    Ending finish();

private:
    Descriptor line_;
    pid_t child_ = -1;
};

} // namespace chessplan::stress
