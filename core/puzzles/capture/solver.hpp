#pragma once

#include "core/kind/solution.hpp"
#include "core/puzzles/capture/region_solver.hpp"
#include "core/puzzles/capture/rules.hpp"

namespace chessplan::capture {

/// The fewest moves to capture every pawn, under the true rules. Out of budget, the best legal plan and bound.
Solution solveBoard(const Board& board, Budget& budget, const Progress& progress = {}, SolverOptions options = {});

} // namespace chessplan::capture
