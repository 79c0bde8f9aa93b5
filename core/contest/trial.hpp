#pragma once

#include "core/contest/stress.hpp"

namespace chessplan::stress {

/// One run of the user's program, marked.
struct Trial {
    StressVerdict verdict = StressVerdict::Passed;
    std::vector<Puzzle> queries;
    /// Only its input is filled in when the verdict is Passed.
    StressFailure failure;
};

Trial runTrial(const JudgeFormat& format, std::vector<Puzzle> queries, const StressSettings& settings,
               const std::stop_token& stop);

} // namespace chessplan::stress
