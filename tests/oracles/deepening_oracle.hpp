#pragma once

#include "core/board/board.hpp"

namespace chessplan::test {

/// The optimum of a capture that has a plan, by iterative deepening over real positions with a memory of failures. It
/// prunes by a table over sets of pawns for each piece, in which the others start anywhere. For up to 64 squares, 24
/// pawns and 6 pieces.
int captureByIterativeDeepening(const Board& board);

} // namespace chessplan::test
