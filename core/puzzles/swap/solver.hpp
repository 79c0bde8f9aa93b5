#pragma once

#include "core/board/board.hpp"
#include "core/solve/budget.hpp"
#include "core/solve/solution.hpp"

namespace chessplan::swapping {

/// The fewest moves between two boards of knights with the same size and walls.
Solution solve(const Board& start, const Board& goal, Budget& budget, const Progress& progress);

} // namespace chessplan::swapping
