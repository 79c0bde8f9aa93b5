#include "core/puzzles/capture/play/greedy.hpp"

#include <queue>

namespace chessplan::capture {
namespace {

constexpr int kNoneNearby = -1;
constexpr int kNoneAtAll = -2;

int findNearestPawn(Stage& stage, int piece, int radius, Budget& budget) {
    Flood& flood = stage.flood();
    flood.start(stage.typeOf(piece), stage.cellOf(piece));
    while (flood.grow(budget)) {
        for (const int cell : flood.ring()) {
            if (stage.hasPawn(cell)) {
                return cell;
            }
        }
        if (flood.radius() >= radius) {
            return kNoneNearby;
        }
        flood.stopAt([&](int cell) { return stage.occupantOf(cell) != Stage::kNobody; });
    }
    return kNoneAtAll;
}

void followFlood(Stage& stage, int piece, int target) {
    const Flood& flood = stage.flood();
    std::vector<int> way{target};
    while (flood.movesTo(way.back()) > 1) {
        const int cell = way.back();
        way.push_back(cell + *std::ranges::find_if(stage.grid().offsetsOf(stage.typeOf(piece)), [&](int offset) {
                          return flood.movesTo(cell + offset) == flood.movesTo(cell) - 1 &&
                                 stage.occupantOf(cell + offset) == Stage::kNobody;
                      }));
    }
    std::for_each(way.rbegin(), way.rend(), [&](int cell) { stage.move(piece, cell); });
}

} // namespace

void captureGreedily(Stage& stage, Budget& budget) {
    // A piece that was shut in may have been let out by the others' moves.
    for (int before = -1; stage.pawnsLeft() != before && stage.pawnsLeft() > 0;) {
        before = stage.pawnsLeft();
        // Each piece with how far its nearest pawn is at least. No search goes much further than the next piece's.
        std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> waiting;
        for (int piece = 0; piece < stage.pieceCount(); ++piece) {
            waiting.emplace(1, piece);
        }
        while (!waiting.empty() && stage.pawnsLeft() > 0 && budget.spend(30)) {
            const int piece = waiting.top().second;
            waiting.pop();
            const int radius = waiting.empty() ? kFar : waiting.top().first * 3 / 2;
            if (const int target = findNearestPawn(stage, piece, radius, budget); target >= 0) {
                followFlood(stage, piece, target);
                waiting.emplace(1, piece);
            } else if (target == kNoneNearby) {
                waiting.emplace(radius + 1, piece);
            }
        }
    }
}

} // namespace chessplan::capture
