#pragma once

#include "core/base/budget.hpp"
#include "core/puzzles/capture/relaxed/problem.hpp"

namespace chessplan::capture {

/// A lower bound for a solvable problem, from spanning forests. It stops at `goal`, the cost of known routes, or after
/// this many rounds, each of which costs the size of the distance table. `tolls` gets those of the best round.
std::int64_t forestBound(const Problem& problem, std::int64_t goal, int rounds, Budget& budget,
                         std::vector<std::int64_t>* tolls = nullptr);

} // namespace chessplan::capture
