#pragma once

#include "core/board/board.hpp"
#include "core/board/padded_grid.hpp"
#include "core/graph/bfs.hpp"

namespace chessplan {

/// A board's walls by cell, with a border of more walls that no piece can leap.
class WallGrid : public PaddedGrid {
public:
    explicit WallGrid(const Board& board);

    [[nodiscard]] bool isWall(int cell) const { return isWall_[cell] != 0; }
    [[nodiscard]] const std::vector<std::uint8_t>& walls() const { return isWall_; }
    /// The border does not count.
    [[nodiscard]] bool hasWalls() const { return hasWalls_; }
    /// In the order of stepsOf().
    [[nodiscard]] std::span<const int> offsetsOf(Item piece) const {
        return {offsets_[static_cast<std::size_t>(piece)].data(), stepsOf(piece).size()};
    }
    void addWall(int cell) { isWall_[cell] = hasWalls_ = true; }

private:
    bool hasWalls_;
    std::vector<std::uint8_t> isWall_;
    std::array<std::array<int, MoveSet::kMostSteps>, kItemTypes.size()> offsets_{};
};

/// A breadth-first search of one piece's moves over the cells of a grid, which must outlast it.
class GridBfs : public Bfs {
public:
    explicit GridBfs(const WallGrid& grid) : Bfs(grid.walls()), grid_(grid) {}

    void start(Item piece, std::span<const int> cells) {
        offsets_ = grid_.offsetsOf(piece);
        Bfs::start(cells);
    }
    void start(Item piece, int cell) { start(piece, {&cell, 1}); }
    bool grow(Budget& budget);
    /// Starts, and grows to the end or until the budget runs out.
    void cover(Item piece, int cell, Budget& budget) {
        for (start(piece, cell); grow(budget);) {
        }
    }

private:
    const WallGrid& grid_;
    std::span<const int> offsets_;
};

} // namespace chessplan
