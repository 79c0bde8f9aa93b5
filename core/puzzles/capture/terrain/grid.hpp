#pragma once

#include "core/board/board.hpp"

#include <algorithm>
#include <cstdlib>

namespace chessplan::capture {

/// The board's walls, with a border of more walls, so that a step is one addition and needs no range check.
/// A square's number here is its cell.
class Grid {
public:
    explicit Grid(const Board& board);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int cellCount() const { return static_cast<int>(isWall_.size()); }
    [[nodiscard]] int cellOf(Square square) const { return (square.rank + kBorder) * stride_ + square.file + kBorder; }
    [[nodiscard]] Square squareOf(int cell) const { return {cell % stride_ - kBorder, cell / stride_ - kBorder}; }
    [[nodiscard]] bool isWall(int cell) const { return isWall_[cell] != 0; }
    [[nodiscard]] const std::vector<std::uint8_t>& walls() const { return isWall_; }
    /// In the order of stepsOf().
    [[nodiscard]] const std::array<int, 8>& offsetsOf(Item type) const { return offsets_[type == Item::King ? 0 : 1]; }

    void addWall(int cell);

    /// Whether leastMoves() is the true distance between any two squares.
    [[nodiscard]] bool isPlainFor(Item type) const {
        return !hasWalls_ && (type == Item::King || std::min(size_.width, size_.height) >= 5);
    }
    /// No way between the squares is shorter than this. Takes constant time.
    [[nodiscard]] int leastMoves(Item type, Square from, Square to) const {
        const int files = std::abs(from.file - to.file);
        const int ranks = std::abs(from.rank - to.rank);
        const int longer = std::max(files, ranks);
        if (type == Item::King) {
            return longer;
        }
        const int sum = files + ranks;
        if (longer <= 2) {
            constexpr std::array<int, 9> kNearby{0, 3, 2, 3, 2, 1, 2, 1, 4};
            return sum == 2 && longer == 1 && (isCorner(from) || isCorner(to)) ? 4 : kNearby[3 * files + ranks];
        }
        const int moves = std::max((longer + 1) / 2, (sum + 2) / 3);
        return moves + ((moves + sum) & 1);
    }

private:
    static constexpr int kBorder = 2;

    [[nodiscard]] bool isCorner(Square square) const {
        return (square.file == 0 || square.file == size_.width - 1) &&
               (square.rank == 0 || square.rank == size_.height - 1);
    }

    Size size_;
    int stride_;
    bool hasWalls_ = false;
    std::vector<std::uint8_t> isWall_;
    std::array<std::array<int, 8>, 2> offsets_{};
};

} // namespace chessplan::capture
