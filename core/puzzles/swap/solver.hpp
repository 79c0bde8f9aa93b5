#pragma once

#include "core/base/budget.hpp"
#include "core/board/board.hpp"
#include "core/kind/solution.hpp"

namespace chessplan::swapping {

/// The fewest moves between two boards of knights with the same size and walls.
Solution solve(const Board& start, const Board& goal, Budget& budget, const Progress& progress);

} // namespace chessplan::swapping
