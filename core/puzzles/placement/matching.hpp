#pragma once

// A knight always attacks the other colour, so the squares and their attacks form a bipartite graph. Pair off as
// many squares as possible, each pair a knight's move apart: a pair holds one knight at most, so no placement beats
// the squares minus the pairs, and König's theorem builds one that meets it.
//
// The pairs come from push-relabel. Squares of the rarer colour are the left vertices, and the others the right ones.
// Each right vertex has a height, which is at most the number of pairs that must change to get from it to a free one.
// A free left vertex takes its lowest neighbour and turns the previous partner out (a double push), and a breadth-first
// search makes the heights exact from time to time (global relabelling). It ends when no free left vertex can get to a
// free right one, so no larger matching exists (Berge).
// The worst case is quadratic; on random boards it takes about ten passes.

#include "core/base/budget.hpp"
#include "core/board/move.hpp"
#include "core/puzzles/placement/rules.hpp"

namespace chessplan::placement {

/// A maximum matching of a board's available squares, and the placement that it proves best.
struct MaximumMatching {
    /// Each is a knight's move.
    std::vector<Move> pairs;
    /// The available squares that are in no pair.
    std::vector<Square> singles;
    /// Every single and one square of each pair, none attacking another, in Size::index order.
    std::vector<Square> knights;
};

/// Nothing when the budget runs out.
std::optional<MaximumMatching> findMaximumMatching(const Board& board, Budget& budget);

} // namespace chessplan::placement
