#include "core/puzzles/capture/sliding/slide_player.hpp"

#include <ranges>

namespace chessplan::capture {

// It also visits the pieces that the moves run into.
template <typename Visit>
void SlidePlayer::forEachMove(int piece, int from, bool stopsAtReached, const Visit& visit) {
    const Bfs& bfs = builder_.bfs();
    const auto isClear = [&](int cell) {
        return !builder_.hasPawn(cell) && builder_.occupantOf(cell) == PlanBuilder::kNobody &&
               (!stopsAtReached || bfs.distanceTo(cell) == kFar);
    };
    int steps = 8;
    instance_.grid.forEachMove(builder_.typeOf(piece), from, isClear, [&](int to) {
        ++steps;
        visit(to);
    });
    budget_.spend(steps / 2);
}

// A shortest way may capture pawns as it goes, which only clears the rest of it.
template <typename IsGoal>
bool SlidePlayer::walkTo(int piece, int mostMoves, const IsGoal& isGoal) {
    Bfs& bfs = builder_.bfs();
    bfs.start(builder_.cellOf(piece));
    int goal = isGoal(builder_.cellOf(piece)) ? builder_.cellOf(piece) : kNowhere;
    const auto forEachFreeMove = [&](int from, const auto& visit) {
        if (goal == kNowhere && budget_.spend()) {
            forEachMove(piece, from, true, [&](int to) {
                if (builder_.occupantOf(to) == PlanBuilder::kNobody) {
                    goal = goal == kNowhere && isGoal(to) ? to : goal;
                    visit(to);
                }
            });
        }
    };
    while (goal == kNowhere && bfs.radius() < mostMoves && bfs.grow(forEachFreeMove, budget_)) {
    }
    if (goal == kNowhere) {
        return false;
    }
    way_.clear();
    for (int cell = goal; bfs.distanceTo(cell) > 0;) {
        way_.push_back(cell);
        const int nearer = bfs.distanceTo(cell) - 1;
        forEachMove(piece, cell, false, [&](int to) { cell = bfs.distanceTo(to) == nearer ? to : cell; });
    }
    for (const int cell : std::views::reverse(way_)) {
        builder_.move(piece, cell);
    }
    return true;
}

// The last move is found from the pawn's side, as one more ring of a slider's search can be the whole board.
bool SlidePlayer::capture(int piece, int pawn, int mostMoves) {
    const int target = instance_.pawns[pawn];
    std::vector<int> beside;
    beside.reserve(MoveSet::kMostSteps);
    forEachMove(piece, target, false, [&](int cell) { beside.push_back(cell); });
    std::ranges::for_each(beside, [&](int cell) { isBesideGoal_[cell] = 1; });
    const bool arrives = walkTo(piece, mostMoves - 1, [&](int cell) { return isBesideGoal_[cell] != 0; });
    std::ranges::for_each(beside, [&](int cell) { isBesideGoal_[cell] = 0; });
    if (arrives) {
        builder_.move(piece, target);
    }
    return arrives;
}

std::vector<Edge> SlidePlayer::follow(const Problem& problem, const Routes& routes) {
    struct Walker {
        int piece = 0;
        int node = 0;
        std::span<const int> ahead;
    };
    std::vector<Walker> walkers;
    walkers.reserve(routes.size());
    for (int piece = 0; piece < problem.pieceCount(); ++piece) {
        walkers.push_back({piece, problem.pawnCount + piece, routes[piece]});
    }
    std::vector<Edge> detours;
    const auto advance = [&](Walker& walker, bool mayDetour) {
        while (!walker.ahead.empty() && !builder_.hasPawn(instance_.pawns[walker.ahead.front()])) {
            walker.ahead = walker.ahead.subspan(1);
        }
        if (walker.ahead.empty() || !budget_.spend()) {
            return false;
        }
        const Edge edge{walker.node, walker.ahead.front(), problem.pieces[walker.piece].layer};
        if (!capture(walker.piece, edge.high, mayDetour ? kFar : problem.moves(edge.layer, edge.low, edge.high))) {
            return false;
        }
        if (mayDetour) {
            detours.push_back(edge);
        }
        walker.node = edge.high;
        return true;
    };
    for (bool hasMoved = true; hasMoved;) {
        hasMoved = false;
        for (Walker& walker : walkers) {
            while (advance(walker, false)) {
                hasMoved = true;
            }
        }
        std::erase_if(walkers, [](const Walker& walker) { return walker.ahead.empty(); });
        hasMoved = hasMoved || std::ranges::any_of(walkers, [&](Walker& walker) { return advance(walker, true); });
    }
    for (const Walker& walker : walkers) {
        if (!walker.ahead.empty()) {
            detours.push_back({walker.node, walker.ahead.front(), problem.pieces[walker.piece].layer});
        }
    }
    return detours;
}

void SlidePlayer::captureGreedily() {
    const auto hasPawn = [this](int cell) { return builder_.hasPawn(cell); };
    for (int radius = 1; builder_.pawnsLeft() > 0 && budget_.spend(); radius = std::min(2 * radius, kFar)) {
        const int before = builder_.pawnsLeft();
        bool isCutShort = false;
        for (int piece = 0; piece < builder_.pieceCount() && builder_.pawnsLeft() > 0 && budget_.spend(); ++piece) {
            while (builder_.pawnsLeft() > 0 && walkTo(piece, radius, hasPawn)) {
            }
            isCutShort = isCutShort || !builder_.bfs().ring().empty();
        }
        if (!isCutShort && builder_.pawnsLeft() == before) {
            return;
        }
    }
}

} // namespace chessplan::capture
