#pragma once

// A knight always attacks the other colour, so the squares and their attacks form a bipartite graph. Pair off as
// many squares as possible, each pair a knight's move apart: a pair holds one knight at most, so no placement beats
// the squares minus the pairs, and König's theorem builds one that meets it.
//
// The pairs come from push-relabel. Squares of the rarer colour, the seekers, look for a host of the other colour.
// Each host has a height, which is at most the number of pairs that must change to get from it to a free host. A free
// seeker takes its lowest host and turns the previous partner out, and a breadth-first search makes the heights
// exact from time to time. It ends when no free seeker can get to a free host, so no larger pairing exists (Berge).
// The worst case is quadratic; on random boards it takes about ten passes.

#include "core/base/budget.hpp"
#include "core/board/move.hpp"
#include "core/puzzles/placement/rules.hpp"

namespace chessplan::placement {

/// A maximum pairing of a board's available squares, and the placement that it proves best.
struct Pairing {
    /// Each is a knight's move.
    std::vector<Move> pairs;
    /// The available squares that are in no pair.
    std::vector<Square> singles;
    /// Every single and one square of each pair, none attacking another, in Size::index order.
    std::vector<Square> knights;
};

/// Nothing when the budget runs out.
std::optional<Pairing> findPairing(const Board& board, Budget& budget);

} // namespace chessplan::placement
