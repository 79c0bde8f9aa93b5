#pragma once

#include "core/contest/judge/judge.hpp"
#include "core/platform/process.hpp"

namespace chessplan {

/// For a format with too many inputs to try them all.
constexpr int kDefaultStressRuns = 1000;

struct StressSettings {
    Command command;
    /// The same seed gives the same inputs.
    std::uint64_t seed = 1;
    /// The most runs before shrinking. Absent: every input where they are few, and otherwise kDefaultStressRuns.
    std::optional<int> runs;
    /// For each run.
    RunLimits limits;
};

struct StressProgress {
    /// Once a failure is found, `runs` may go on past `plannedRuns`.
    bool isShrinking = false;
    int runs = 0;
    int plannedRuns = 0;
};

enum class StressVerdict { Passed, Stopped, WrongAnswer, Crash, Timeout, TooMuchOutput };

struct StressFailure {
    /// One sentence, such as "It was ended by SIGSEGV (segmentation fault)."
    Message detail;
    std::string input;
    /// A right output.
    std::string expected;
    /// The program's standard output, and the end of its standard error: any bytes, so show them through printable().
    std::string actual;
    std::string errors;
    /// The failing query, with a title and comments that record the failure.
    Puzzle puzzle;
    /// False when shrinking was stopped or reached its limit.
    bool isFullyShrunk = true;
};

struct StressResult {
    StressVerdict verdict = StressVerdict::Passed;
    /// Of the program, shrinking included.
    int runs = 0;
    /// Answered rightly, before any failure.
    int queries = 0;
    /// Every query that the judge can ask was answered rightly.
    bool wasExhaustive = false;
    /// Absent for Passed and Stopped.
    std::optional<StressFailure> failure;
};

/// Runs the user's program on inputs of the format until it fails, and shrinks the failure while it stays of the same
/// sort. A stop while shrinking returns the failure as it stands. `progress` is called on this thread before each run.
/// Throws LaunchError.
StressResult stressTest(const JudgeFormat& format, const StressSettings& settings, const std::stop_token& stop = {},
                        const std::function<void(const StressProgress&)>& progress = {});

/// "Wrong answer", "Crash" and so on.
Message nameOf(StressVerdict verdict);
/// The outcome in a sentence or two.
Message summaryOf(const StressResult& result);

} // namespace chessplan
