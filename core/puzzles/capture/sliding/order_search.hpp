#pragma once

#include "core/graph/hash_index.hpp"
#include "core/graph/rows.hpp"
#include "core/puzzles/capture/findings.hpp"
#include "core/puzzles/capture/sliding/order_bound.hpp"

namespace chessplan::capture {

/// Iterative deepening over who captures which pawns in which order. It is exact for any pieces, and can be resumed.
class OrderSearch {
public:
    static bool suits(const Instance& instance) {
        return instance.pawns.size() <= 64 && instance.pieces.size() <= 1000;
    }

    /// The problem must be the instance's, with exact distances.
    OrderSearch(const Instance& instance, const Problem& problem);

    /// Goes on until the findings are final or the budget runs out. They must have a plan.
    void advance(Findings& findings, Budget& budget);

private:
    struct State {
        PawnSet pawns = 0;
        /// Those of them that the piece has passed over, which are therefore the later pieces'.
        PawnSet passed = 0;
        int turn = 0;
        int node = 0;
        friend bool operator==(const State&, const State&) = default;
    };
    struct Failure {
        State state;
        /// No routes finish from the state in so many moves.
        int moves = 0;
    };
    /// A move's last cell, and the pawns that it passes.
    using Ray = std::pair<int, PawnSet>;

    bool descend(const State& state, int moves, Budget& budget);
    bool tryCapturing(const State& state, int pawn, int moves, Budget& budget);
    const std::vector<PawnSet>& waysOf(int piece, int node, int pawn, Budget& budget);
    const std::vector<Ray>& raysOf(int piece, int node, Budget& budget);

    const Instance& instance_;
    const Problem& problem_;
    OrderBound bound_;
    /// By layer and node: the pawns within reach, nearest first; and the moves from there, in the order of their cells.
    std::vector<std::vector<int>> nearest_;
    std::vector<std::vector<Ray>> rays_;
    /// By layer, node and pawn: for each shortest way, some pawns that must be gone. Empty until it is needed.
    std::vector<std::vector<PawnSet>> ways_;
    Rows<Failure> failures_;
    HashIndex index_;
    Routes routes_;
    /// The length being tried, and a plan of that length once there is one.
    int goal_ = 0;
    std::optional<Plan> plan_;
    BlockingProof proof_;
};

} // namespace chessplan::capture
