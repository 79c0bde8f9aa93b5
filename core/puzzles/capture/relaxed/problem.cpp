#include "core/puzzles/capture/relaxed/problem.hpp"

#include <algorithm>

namespace chessplan::capture {

bool Problem::isConsistent() const {
    for (int layer = 0; layer < layerCount; ++layer) {
        for (int pawn = 0; pawn < pawnCount; ++pawn) {
            int nearest = kFar;
            for (int piece = 0; piece < pieceCount(); ++piece) {
                const int leg = moves(layer, pawnCount + piece, pawn);
                nearest = std::min(nearest, leg == kFar || pieces[piece].layer == layer ? leg : 0);
            }
            if (nearest < 1 || reaches(layer, pawn) != (nearest < kFar)) {
                return false;
            }
        }
    }
    return true;
}

bool Problem::isSolvable() const {
    for (int pawn = 0; pawn < pawnCount; ++pawn) {
        if (!reaches(0, pawn) && !reaches(layerCount - 1, pawn)) {
            return false;
        }
    }
    return true;
}

std::int64_t Problem::costOf(const Routes& routes) const {
    std::int64_t cost = 0;
    for (int piece = 0; piece < pieceCount(); ++piece) {
        cost += routes[piece].empty() ? pieces[piece].idleCost : 0;
        int from = pawnCount + piece;
        for (const int pawn : routes[piece]) {
            const int leg = moves(pieces[piece].layer, from, pawn);
            if (leg == kFar) {
                return kEndless;
            }
            cost += leg;
            from = pawn;
        }
    }
    return cost;
}

} // namespace chessplan::capture
