#pragma once

#include "core/puzzles/capture/relaxed/problem.hpp"

#include <span>

namespace chessplan::capture {

/// Pawns, by their numbers, as bits.
using PawnSet = std::uint64_t;

constexpr PawnSet onlyPawn(int pawn) {
    return PawnSet{1} << pawn;
}

/// A quick lower bound on the rest of a relaxed problem whose pieces make their routes one after another.
class OrderBound {
public:
    /// For up to 64 pawns.
    explicit OrderBound(const Problem& problem);

    /// The pieces in the order of their turns. The strongest come last, where the bound is sharpest.
    [[nodiscard]] std::span<const int> turns() const { return turns_; }
    /// False only if the pawns take more moves than that, for the piece of this turn from the node and all later ones.
    [[nodiscard]] bool mayFinish(int turn, int node, PawnSet pawns, int moves) const;

private:
    [[nodiscard]] const PawnSet* rowOf(const std::vector<PawnSet>& table, int layer, std::size_t rung) const {
        return &table[(layer * rungs_.size() + rung) * problem_.nodeCount()];
    }

    const Problem& problem_;
    std::vector<int> turns_;
    /// Lengths of edges, rising from 1 to at least the longest.
    std::vector<int> rungs_;
    /// By layer, rung and node: the pawns that are no further, in that layer; and in that or any later one.
    std::vector<PawnSet> own_;
    std::vector<PawnSet> shared_;
    /// By turn and rung: the pawns that are no further from the start of a later piece.
    std::vector<PawnSet> nearLater_;
};

} // namespace chessplan::capture
