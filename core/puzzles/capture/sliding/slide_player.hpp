#pragma once

#include "core/puzzles/capture/play/plan_builder.hpp"

namespace chessplan::capture {

/// Plays on from a builder's position with whole slides, which pawns and pieces stop. No piece steps aside.
class SlidePlayer {
public:
    /// The builder's instance may be the stepwise form of this one.
    SlidePlayer(const Instance& instance, PlanBuilder& builder, Budget& budget)
        : instance_(instance), builder_(builder), budget_(budget), isBesideGoal_(instance.grid.cellCount()) {}

    /// From the start, lets each piece follow its route whenever its next capture is no dearer than in the table.
    /// When none can, one takes a longer way. Returns the edges on which that happened, from `low` to the pawn `high`.
    std::vector<Edge> follow(const Problem& problem, const Routes& routes);
    /// Lets each piece capture what is near, and then what is further, until no pawn is left within reach.
    void captureGreedily();

private:
    static constexpr int kNowhere = -1;

    template <typename Visit>
    void forEachMove(int piece, int from, bool stopsAtReached, const Visit& visit);
    template <typename IsGoal>
    bool walkTo(int piece, int mostMoves, const IsGoal& isGoal);
    bool capture(int piece, int pawn, int mostMoves);

    const Instance& instance_;
    PlanBuilder& builder_;
    Budget& budget_;
    /// By cell: one move from the pawn that is being looked for.
    std::vector<std::uint8_t> isBesideGoal_;
    std::vector<int> way_;
};

} // namespace chessplan::capture
