#pragma once

#include "core/board/board.hpp"
#include "core/solve/budget.hpp"
#include "core/solve/solution.hpp"

namespace chessplan::capture {

Solution solveBoard(const Board& board, Budget& budget);

} // namespace chessplan::capture
