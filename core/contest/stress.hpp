#pragma once

#include "core/contest/trial.hpp"

namespace chessplan {

/// For a format with too many queries to try them all, and one in each input.
constexpr int kDefaultStressRuns = 1000;

struct StressSettings {
    Command command;
    /// Takes the command's place: see Submission.
    std::filesystem::path source;
    /// The same seed gives the same result, with any number of threads.
    std::uint64_t seed = 1;
    /// The most runs before shrinking. Absent: enough for every query where they are few.
    std::optional<int> runs;
    /// For each run, both by the clock and in CPU time.
    double seconds = 2;
    /// Of 2^20 bytes, as judges count.
    int megabytes = 512;
    /// Runs at a time.
    int threads = 1;
};

struct StressProgress {
    enum class Phase { Building, Hunting, Shrinking };

    Phase phase = Phase::Building;
    /// Once a failure is found, `runs` may go on past `plannedRuns`.
    int runs = 0;
    int plannedRuns = 0;
};

struct StressFailure {
    /// A sentence or a few.
    Message detail;
    std::string input;
    /// A right output.
    std::string expected;
    /// The program's output, and the end of its standard error: any bytes, so show them through printable().
    std::string actual;
    std::string errors;
    /// The failing query, with a title and a task that record the failure.
    Puzzle puzzle;
    /// False when shrinking was stopped or reached its limit, and for a flaky failure.
    bool isFullyShrunk = true;
};

struct StressResult {
    StressVerdict verdict = StressVerdict::Passed;
    /// Of the program, shrinking included.
    int runs = 0;
    /// Answered rightly, before any failure.
    std::int64_t queries = 0;
    /// Every query that the judge can ask was answered rightly, and `queries` counts each once.
    bool wasExhaustive = false;
    /// The most that any of those runs took. Unlike the rest, it varies.
    Usage peak;
    /// Absent for Passed and Stopped.
    std::optional<StressFailure> failure;
};

/// Runs the user's program on inputs of the format until it fails, and shrinks the failure while it stays of the same
/// sort. A stop while shrinking returns the failure as it stands. `progress` is called on this thread.
/// Throws LaunchError, and what Submission throws.
StressResult stressTest(const JudgeFormat& format, const StressSettings& settings, const std::stop_token& stop = {},
                        const std::function<void(const StressProgress&)>& progress = {});

/// The outcome in a few sentences.
Message summaryOf(const StressResult& result);
Message summaryOf(Usage peak);

} // namespace chessplan
