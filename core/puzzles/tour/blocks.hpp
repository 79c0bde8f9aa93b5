#pragma once

#include "core/puzzles/tour/problem.hpp"

// The finite catalogue of blocks that every rectangle is cut into.
namespace chessplan::tour {

/// The moves that the catalogue is made for.
inline constexpr MoveSet kBlockMoves = builtIn(Item::Knight).moves;

/// One side of the board, cut into strips.
struct Strips {
    /// Where each strip begins, and then the side's length.
    std::vector<int> edges{0};
    /// The strip of the root block.
    int root = 0;

    [[nodiscard]] int count() const { return static_cast<int>(edges.size()) - 1; }
    [[nodiscard]] int width(int strip) const { return edges[strip + 1] - edges[strip]; }
};

/// The root's strip holds `place` and is 5 to 11 wide on a wide board, where the others are 6, 8 or 10 wide.
/// Three across, it is 9 to 12 wide and the others are 4. Four across, it is 6 to 8 wide and the others are 3.
Strips cutSide(int length, int across, int place);

/// In the coordinates of a block whose neighbour is to its left: the neighbour's corner,
/// and the square that a splice cuts it from.
constexpr Square kCorner{-1, 0};
constexpr Square kCornerPartner{-2, 2};

/// A block's route, from a move away from kCorner to a move away from kCornerPartner. Four across, it covers half of
/// the block, and its mirror image the other half.
TourProblem spliceProblem(Size block);

/// The root block's tour, which keeps a corner move on each side for a neighbour to be spliced into.
TourProblem rootProblem(Size block, Square start, bool isCycle);

} // namespace chessplan::tour
