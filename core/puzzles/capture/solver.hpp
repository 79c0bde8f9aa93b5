#pragma once

#include "core/puzzles/capture/region_solver.hpp"
#include "core/solve/solution.hpp"

namespace chessplan::capture {

/// The table of distances grows with the square of this.
constexpr int kMaxPawns = 10'000;

/// The fewest moves to capture every pawn, under the true rules. Out of budget, the best legal plan and bound.
Solution solveBoard(const Board& board, Budget& budget, const Progress& progress = {}, SolverOptions options = {});

} // namespace chessplan::capture
