#pragma once

#include "core/graph/grid_bfs.hpp"

namespace chessplan {

/// The moves from one square to every other, with only walls in the way.
/// Linear in the area: some tens of milliseconds on the largest board. If a budget ends it, it is incomplete.
class DistanceMap {
public:
    DistanceMap(const Board& board, Square start, Item piece, Budget budget = Budget());
    /// From the board's first piece.
    explicit DistanceMap(const Board& board)
        : DistanceMap(board, board.pieces().front(), board.at(board.pieces().front())) {}
    DistanceMap(const DistanceMap&) = delete;

    [[nodiscard]] const PaddedGrid& grid() const { return grid_; }
    /// Bfs::kUnreached when out of reach.
    [[nodiscard]] int movesTo(int cell) const { return search_.distanceTo(cell); }
    [[nodiscard]] int movesTo(Square square) const { return movesTo(grid_.cellOf(square)); }
    [[nodiscard]] bool reaches(Square square) const { return movesTo(square) != Bfs::kUnreached; }
    [[nodiscard]] int farthest() const { return movesTo(search_.reached().back()); }
    /// Those within so many moves, nearest first.
    [[nodiscard]] std::span<const int> cells(int radius = Bfs::kUnreached) const;
    [[nodiscard]] std::vector<Square> squares(int radius = Bfs::kUnreached) const;

private:
    WallGrid grid_;
    GridBfs search_;
};

} // namespace chessplan
