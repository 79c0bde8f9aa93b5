#pragma once

#include "core/puzzles/placement/part.hpp"

namespace chessplan::placement {

/// Branch and bound. The part must be connected. Replaces the plan with a largest placement on it, if there is a
/// larger one; when the budget runs out, with the best one found. Returns the number of branches.
std::int64_t branchAndBound(const Part& part, Plan& plan, Budget& budget);

} // namespace chessplan::placement
