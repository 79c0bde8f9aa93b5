#include "core/plan/replay.hpp"

#include <fmt/core.h>

namespace chessplan {

std::string IllegalMove::text() const {
    return fmt::format("move {} ({}): {}", number, toString(move), cause);
}

std::optional<IllegalMove> replay(Position& position, std::span<const Move> moves) {
    int number = 0;
    for (const Move& move : moves) {
        ++number;
        if (!position.isLegal(move)) {
            return IllegalMove{number, move, position.objection(move)};
        }
        position.play(move);
    }
    return std::nullopt;
}

std::string toString(Move move, bool captures) {
    return move.isPlacing() ? toString(move.to) : toString(move.from) + (captures ? 'x' : '-') + toString(move.to);
}

} // namespace chessplan
