#pragma once

#include <stop_token>

namespace chessplan {

/// The first thing in main(). A write past the limit on file sizes then fails like any other, and a program that was
/// interrupted dies of that signal once it is done, or on Windows of Ctrl+C: only that ends the shell's loop around it.
class ProgramSignals {
public:
    ProgramSignals();
    ~ProgramSignals();
    ProgramSignals(const ProgramSignals&) = delete;
    ProgramSignals& operator=(const ProgramSignals&) = delete;
};

/// While it lives, Ctrl+C, SIGTERM and SIGHUP ask for a stop and do not end the program, so that it can print what it
/// has. Should that not answer, another Ctrl+C a moment later ends it. A signal that is ignored, as under nohup, stays
/// so. One may exist at a time.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }
    /// Whether the user has asked to stop, during this one or an earlier one.
    static bool hasHappened();

private:
    std::stop_source source_;
};

} // namespace chessplan
