#pragma once

#include "core/board/board.hpp"
#include "core/board/move.hpp"
#include "core/import/encoding.hpp"

// The header values that name squares. Both functions throw InputError.
namespace chessplan::io {

/// Puts the item on each square of a list such as "a1 c3".
void putListed(Board& board, Item item, Line list);
/// Adds moves such as "d2-c3 c3xb4", or "1. Kd2-c3" as a move list prints them, without asking if they are legal.
void appendMoves(Plan& plan, Line moves);

} // namespace chessplan::io
