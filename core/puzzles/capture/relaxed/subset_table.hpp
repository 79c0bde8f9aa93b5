#pragma once

#include "core/puzzles/capture/relaxed/problem.hpp"
#include "core/solve/budget.hpp"

namespace chessplan::capture {

/// Whether the problem is so small that a table over all sets of pawns is the quickest way.
bool suitsSubsetTable(const Problem& problem);

/// Optimal routes for a solvable problem that suits the table. Takes well under a millisecond.
Routes solveBySubsets(const Problem& problem, Budget& budget);

} // namespace chessplan::capture
