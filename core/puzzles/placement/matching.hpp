#pragma once

// Maximum matchings of bipartite graphs. A pair holds one piece at most, so no placement beats the squares minus the
// pairs, and König's theorem builds one that meets it.
//
// The pairs come from push-relabel. The smaller side has the left vertices, and the other the right ones.
// Each right vertex has a height, which is at most the number of pairs that must change to get from it to a free one.
// A free left vertex takes its lowest neighbour and turns the previous partner out (a double push), and a breadth-first
// search makes the heights exact from time to time (global relabelling). It ends when no free left vertex can get to a
// free right one, so no larger matching exists (Berge).
// The worst case is quadratic; on random boards it takes about ten passes.

#include "core/base/budget.hpp"
#include "core/graph/move_graph.hpp"
#include "core/puzzles/placement/rules.hpp"

namespace chessplan::placement {

struct Matching {
    static constexpr int kSingle = -1;

    /// By vertex.
    std::vector<int> partners;
    /// Every single and one vertex of each pair, no two of them neighbours. The others touch every edge.
    std::vector<std::uint8_t> isChosen;
};

/// `isSecond` tells the two sides apart. Nothing when the budget runs out.
std::optional<Matching> matchSides(const MoveGraph<>& graph, const std::vector<std::uint8_t>& isSecond, Budget& budget);

/// Whether the piece is like the knight, with eight leaps to the other colour.
bool suitsMatchColours(const MoveSet& moves);
/// For such a piece, with the free cells as the vertices. It works on the grid itself, and lists no edges.
std::optional<Matching> matchColours(const Attacks& attacks, Budget& budget);

} // namespace chessplan::placement
