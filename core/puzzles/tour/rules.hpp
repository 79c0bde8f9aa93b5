#pragma once

#include "core/kind/kind_list.hpp"

namespace chessplan::tour {

inline bool wantsClosed(const Puzzle& puzzle) {
    return puzzle.option("closed") != 0;
}

inline std::optional<Square> pieceOn(const Board& board) {
    const std::vector<Square> pieces = board.pieces();
    return pieces.empty() ? std::nullopt : std::optional(pieces.front());
}

/// The piece on the board, or else the one that the puzzle names.
inline Item touringPiece(const Puzzle& puzzle) {
    const std::optional<Square> start = pieceOn(puzzle.board);
    return start ? puzzle.board.at(*start) : puzzle.piece;
}

} // namespace chessplan::tour
