#pragma once

#include "core/kind/kind_list.hpp"

namespace chessplan::survival {

/// The header key that gives K.
constexpr std::string_view kMovesKey = "moves";

/// The board has one piece.
inline Item wandererOn(const Board& board) {
    return board.at(board.pieces().front());
}

/// How many times a knight's work a move takes, for the limits.
inline double workFactor(std::size_t stepCount) {
    return std::max(static_cast<double>(stepCount) / 8, 1.0);
}

} // namespace chessplan::survival
