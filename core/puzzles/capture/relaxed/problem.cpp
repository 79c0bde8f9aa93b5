#include "core/puzzles/capture/relaxed/problem.hpp"

#include <algorithm>
#include <ranges>

namespace chessplan::capture {

void Problem::markUnreachedPawns() {
    for (int layer = 0; layer < layerCount; ++layer) {
        for (int pawn = 0; pawn < pawnCount; ++pawn) {
            const auto isFar = [&](int node) { return moves(layer, node, pawn) == kFar; };
            if (std::ranges::all_of(std::views::iota(pawnCount, nodeCount()), isFar)) {
                std::fill_n(row(layer, pawn), pawnCount, kFar);
            }
        }
    }
}

bool Problem::isConsistent() const {
    for (int layer = 0; layer < layerCount; ++layer) {
        for (int pawn = 0; pawn < pawnCount; ++pawn) {
            int nearest = kFar;
            for (int piece = 0; piece < pieceCount(); ++piece) {
                const int edge = moves(layer, pawnCount + piece, pawn);
                nearest = std::min(nearest, edge == kFar || pieces[piece].layer == layer ? edge : 0);
            }
            if (nearest < 1 || reaches(layer, pawn) != (nearest < kFar)) {
                return false;
            }
        }
    }
    return true;
}

int Problem::layersReaching(int pawn) const {
    return static_cast<int>(
        std::ranges::count_if(std::views::iota(0, layerCount), [&](int layer) { return reaches(layer, pawn); }));
}

bool Problem::isSolvable() const {
    return std::ranges::all_of(std::views::iota(0, pawnCount), [&](int pawn) { return layersReaching(pawn) > 0; });
}

bool Problem::alternatesColours() const {
    int faults = pieceCount() == 1 && layerCount == 1 ? 0 : 1;
    for (int pawn = 0; pawn < pawnCount && faults == 0; ++pawn) {
        const int* fromPiece = row(0, pawnCount);
        for (int other = 0; other < pawn; ++other) {
            faults |= (fromPiece[pawn] + moves(0, pawn, other) + fromPiece[other]) & 1;
        }
    }
    return faults == 0;
}

std::int64_t Problem::costOf(const Routes& routes) const {
    std::int64_t cost = 0;
    for (int piece = 0; piece < pieceCount(); ++piece) {
        cost += routes[piece].empty() ? pieces[piece].idleCost : 0;
        int from = pawnCount + piece;
        for (const int pawn : routes[piece]) {
            const int edge = moves(pieces[piece].layer, from, pawn);
            if (edge == kFar) {
                return kEndless;
            }
            cost += edge;
            from = pawn;
        }
    }
    return cost;
}

} // namespace chessplan::capture
