#pragma once

#include "core/puzzles/placement/lemma_log.hpp"

namespace chessplan::placement {

/// Branch and bound. The part must be connected. Replaces the plan with a largest placement on it, if there is a
/// larger one; when the budget runs out, with the best one found. Returns the number of branches.
std::int64_t branchAndBound(const Part& part, Plan& plan, Budget& budget);
/// The same search, written down. Its last lemma is that the part holds `most` pieces at most. The part's groups must
/// be in the log.
void logBranches(const Part& part, int most, LemmaLog& log, Budget& budget);

} // namespace chessplan::placement
