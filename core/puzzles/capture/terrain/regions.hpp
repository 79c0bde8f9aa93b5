#pragma once

#include "core/puzzles/capture/terrain/instance.hpp"

namespace chessplan::capture {

/// Pawns, with all the pieces that could ever meet them or each other.
struct Region {
    /// The corners of a rectangle that holds every square that the pieces can reach.
    Square low{kMaxSide, kMaxSide};
    Square high;
    std::vector<Square> pieces;
    std::vector<Square> pawns;

    /// Turns the region's own squares, counted from `low`, into the board's.
    [[nodiscard]] Square toBoard(Square square) const { return square + (low - Square{}); }
};

/// A board taken apart into puzzles that can be solved one after another.
struct Partition {
    /// Pieces that can never move, since all their moves lead to walls or to each other. They count as walls.
    std::vector<Square> stuckPieces;
    std::vector<Square> unreachablePawns;
    /// Fewest pawns first.
    std::vector<Region> regions;
};

/// Linear in the area. Nothing when the budget runs out.
std::optional<Partition> partition(const Board& board, Budget& budget);

/// The region as a board of its own.
Instance instanceOf(const Board& board, const Region& region);

} // namespace chessplan::capture
