#pragma once

#include "core/board/square.hpp"

#include <vector>

namespace chessplan {

/// One move of a piece or, when both squares are the same, a new piece put down there.
struct Move {
    Square from;
    Square to;

    static constexpr Move placing(Square square) { return {square, square}; }
    [[nodiscard]] constexpr bool isPlacing() const { return from == to; }
    friend constexpr bool operator==(const Move&, const Move&) = default;
};

using Plan = std::vector<Move>;

} // namespace chessplan
