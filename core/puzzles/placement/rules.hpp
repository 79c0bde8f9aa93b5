#pragma once

#include "core/kind/kind_list.hpp"

namespace chessplan::placement {

/// No wall or knight is on the square, and no knight attacks it.
inline bool isAvailable(const Board& board, Square square) {
    return board.at(square) == Item::Empty && std::ranges::none_of(stepsOf(Item::Knight), [&](Step step) {
               return board.size().contains(square + step) && isPiece(board.at(square + step));
           });
}

} // namespace chessplan::placement
