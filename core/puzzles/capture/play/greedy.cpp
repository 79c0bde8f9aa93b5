#include "core/puzzles/capture/play/player.hpp"

#include <queue>

namespace chessplan::capture {
namespace {

constexpr int kNoneNearby = -1;
constexpr int kNoneAtAll = -2;

int findNearestPawn(PlanBuilder& builder, int piece, int radius, Budget& budget) {
    GridBfs& bfs = builder.bfs();
    bfs.start(builder.typeOf(piece), builder.cellOf(piece));
    while (bfs.grow(budget)) {
        for (const int cell : bfs.ring()) {
            if (builder.hasPawn(cell)) {
                return cell;
            }
        }
        if (bfs.radius() >= radius) {
            return kNoneNearby;
        }
        bfs.stopAt([&](int cell) { return builder.occupantOf(cell) != PlanBuilder::kNobody; });
    }
    return kNoneAtAll;
}

void walkTo(PlanBuilder& builder, int piece, int target) {
    const GridBfs& bfs = builder.bfs();
    std::vector<int> way{target};
    while (bfs.distanceTo(way.back()) > 1) {
        const int cell = way.back();
        way.push_back(cell + *std::ranges::find_if(builder.grid().offsetsOf(builder.typeOf(piece)), [&](int offset) {
                          return bfs.distanceTo(cell + offset) == bfs.distanceTo(cell) - 1 &&
                                 builder.occupantOf(cell + offset) == PlanBuilder::kNobody;
                      }));
    }
    std::for_each(way.rbegin(), way.rend(), [&](int cell) { builder.move(piece, cell); });
}

} // namespace

void captureGreedily(PlanBuilder& builder, Budget& budget) {
    // A piece that was shut in may have been let out by the others' moves.
    for (int before = -1; builder.pawnsLeft() != before && builder.pawnsLeft() > 0;) {
        before = builder.pawnsLeft();
        // Each piece with how far its nearest pawn is at least. No search goes much further than the next piece's.
        std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> waiting;
        for (int piece = 0; piece < builder.pieceCount(); ++piece) {
            waiting.emplace(1, piece);
        }
        while (!waiting.empty() && builder.pawnsLeft() > 0 && budget.spend(30)) {
            const int piece = waiting.top().second;
            waiting.pop();
            const int radius = waiting.empty() ? kFar : waiting.top().first * 3 / 2;
            if (const int target = findNearestPawn(builder, piece, radius, budget); target >= 0) {
                walkTo(builder, piece, target);
                waiting.emplace(1, piece);
            } else if (target == kNoneNearby) {
                waiting.emplace(radius + 1, piece);
            }
        }
    }
}

} // namespace chessplan::capture
