#pragma once

#include "core/base/message.hpp"

#include <filesystem>
#include <limits>
#include <stop_token>

namespace chessplan {

/// A program and its arguments. A name without a slash is looked up in PATH.
using Command = std::vector<std::string>;

/// A program that cannot be started.
struct LaunchError : Error<std::runtime_error> {
    using Error::Error;

    /// No program has that name.
    bool isAbsent = false;
};

/// What a program takes, with all its threads and children.
struct Usage {
    double cpuSeconds = 0;
    /// At their peak.
    std::size_t residentBytes = 0;

    [[nodiscard]] Usage atLeast(Usage other) const {
        return {std::max(cpuSeconds, other.cpuSeconds), std::max(residentBytes, other.residentBytes)};
    }
};

struct RunLimits {
    /// Wall time.
    double seconds = 2;
    /// Of standard output, and of the answer's file.
    std::size_t outputBytes = std::size_t{1} << 20;
    Usage usage{std::numeric_limits<double>::infinity(), std::numeric_limits<std::size_t>::max()};
};

struct Surroundings {
    /// Where it runs and keeps its temporary files. Empty: as for this process.
    std::filesystem::path folder;
    /// $OUTPUT_PATH names an empty file. If the program writes there, that is its output.
    bool offersAnswerFile = false;
    /// Standard error is a part of the output.
    bool joinsErrors = false;
    /// The stack may grow at least this far, if the system allows. On Windows a program fixes its own.
    std::size_t stackBytes = 0;
};

struct ProgramRun {
    enum class End { Exited, Signalled, TimedOut, TooMuchMemory, TooMuchOutput, Stopped };

    End end = End::Exited;
    /// The exit status, or the number of the signal or of Windows' exception.
    int code = 0;
    std::string output;
    /// The last few kilobytes of standard error.
    std::string errors;
    double seconds = 0;
    Usage usage;
};

/// Runs the command directly, never through a shell. When it returns, or if this process dies first, the program and
/// all that it started are gone. Safe from any thread, and it changes nothing in this process. Throws LaunchError.
ProgramRun runProgram(const Command& command, std::string_view input, RunLimits limits = {},
                      const std::stop_token& stop = {}, const Surroundings& surroundings = {});

/// "It was ended by SIGSEGV (segmentation fault)."
Message describeSignal(int signal);

/// Splits a typed command at spaces. Quotes group as in a shell, and so do backslashes except on Windows, but nothing
/// is expanded. Throws Refusal when a quote is left open or there is no word.
Command splitCommand(std::string_view typed);

} // namespace chessplan
