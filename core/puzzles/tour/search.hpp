#pragma once

#include "core/base/budget.hpp"
#include "core/puzzles/tour/errand.hpp"

namespace chessplan::tour {

/// Decides an errand on any board, given the budget. The colours must add up: see refuteByCounting().
///
/// Bottlenecks and deduction refute most impossible boards in about linear time, and leave a cover of loops. Merging
/// those finds most tours. When it sticks, it takes turns with the exact methods, each with ever more work: a sweep
/// if the board is narrow, branching, and a SAT search, first round the loops left over and in the end on the whole
/// board. That is exponential at worst.
Verdict search(const Errand& errand, Budget& budget);

} // namespace chessplan::tour
