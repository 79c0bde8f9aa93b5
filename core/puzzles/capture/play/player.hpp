#pragma once

#include "core/puzzles/capture/play/plan_builder.hpp"

namespace chessplan::capture {

/// Where pieces got in each other's way.
struct Friction {
    /// Pieces with nothing to capture, and not bound to move, that stood in the way.
    std::vector<int> idleBlockers;
    /// Every piece that held up another for good, or was held up. It may name a piece twice.
    std::vector<int> involved;
};

/// Turns routes into legal moves, one piece after another where that works, and taking turns where not.
/// A piece that is left in the way steps aside, which makes the plan longer than the routes. Where that fails too,
/// or the budget runs out, pawns are left.
Friction playRoutes(PlanBuilder& builder, const Routes& routes, Budget& budget);

/// Keeps sending a piece that is close to a pawn to capture it, round the other pieces, until no pawn is left within
/// reach or the budget runs out. It needs no table of distances, so it is quick on any board.
void captureGreedily(PlanBuilder& builder, Budget& budget);

} // namespace chessplan::capture
