#pragma once

#include "core/board/position.hpp"

namespace chessplan {

struct IllegalMove {
    /// Counted from 1.
    int number = 0;
    Move move;
    Message cause;

    /// "move 3 (b1-b3): the knight cannot move from b1 to b3".
    [[nodiscard]] Message message() const;
    [[nodiscard]] std::string text() const { return message().text(); }
};

/// Plays the moves, up to the first illegal one, which it returns.
std::optional<IllegalMove> replay(Position& position, std::span<const Move> moves);

/// "d2-c3", "c3xb4", or the square alone for a piece put down.
std::string notationOf(Move move, bool captures = false);

} // namespace chessplan
