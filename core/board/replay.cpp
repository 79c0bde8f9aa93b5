#include "core/board/replay.hpp"

namespace chessplan {

Message IllegalMove::message() const {
    return {"move {} ({}): {}", number, notationOf(move), cause};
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

std::string notationOf(Move move, bool captures) {
    return move.isPlacing() ? nameOf(move.to) : nameOf(move.from) + (captures ? 'x' : '-') + nameOf(move.to);
}

} // namespace chessplan
