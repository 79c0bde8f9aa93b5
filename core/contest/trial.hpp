#pragma once

#include "core/contest/judge/judge.hpp"
#include "core/platform/process.hpp"

namespace chessplan {

enum class StressVerdict { Passed, Stopped, WrongAnswer, Crash, Timeout, TooMuchMemory, TooMuchOutput, Flaky };

/// "Wrong answer", "Crash" and so on.
Message nameOf(StressVerdict verdict);

/// A solution, and what it may take on one input.
struct Contestant {
    Command command;
    Surroundings surroundings;
    double seconds = 0;
    std::size_t memoryBytes = 0;
    /// Each query is a test of its own, with that time.
    bool isTimedByQuery = false;
};

/// One run of a solution, marked.
struct Trial {
    StressVerdict verdict = StressVerdict::Passed;
    std::vector<Puzzle> queries;
    ProgramRun run;
    /// One sentence, such as "It was ended by SIGSEGV (segmentation fault)."
    Message detail;
    /// The query with the wrong answer, or else the last, and the word of that answer.
    std::size_t query = 0;
    std::size_t word = 0;
    /// It took longer by the clock than the limit, which only the leeway allowed.
    bool wasLate = false;
};

/// Multiplies the time limit.
struct Leeway {
    double clock = 1;
    double cpu = 1;
};

/// Throws LaunchError.
Trial runTrial(const JudgeFormat& format, const Contestant& contestant, std::vector<Puzzle> queries, Leeway leeway,
               const std::stop_token& stop);

} // namespace chessplan
