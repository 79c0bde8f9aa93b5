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
    [[nodiscard]] const PieceSet& pieceSet() const { return pieceSet_; }
    [[nodiscard]] const MoveSet& movesOf(Item piece) const { return pieceSet_.typeOf(piece).moves; }
    /// In the order of MoveSet::steps(), so the leaps and then the slides.
    [[nodiscard]] std::span<const int> offsetsOf(Item piece) const {
        return {offsets_.data() + firstOffsets_[numberOf(piece)], offsets_.data() + firstOffsets_[numberOf(piece) + 1]};
    }
    [[nodiscard]] std::span<const int> leapsOf(Item piece) const {
        return offsetsOf(piece).first(offsetsOf(piece).size() - slideCounts_[numberOf(piece)]);
    }
    [[nodiscard]] std::span<const int> slidesOf(Item piece) const {
        return offsetsOf(piece).last(slideCounts_[numberOf(piece)]);
    }
    /// Visits the cell that each move ends on, unless it is a wall. A slide goes on over cells that are clear.
    void forEachMove(Item piece, int from, const auto& isClear, const auto& visit) const {
        for (const int offset : leapsOf(piece)) {
            if (!isWall(from + offset)) {
                visit(from + offset);
            }
        }
        for (const int offset : slidesOf(piece)) {
            for (int to = from + offset; !isWall(to); to += offset) {
                visit(to);
                if (!isClear(to)) {
                    break;
                }
            }
        }
    }

    /// From now on every slide counts as a leap of its step, in all but movesOf().
    void shortenSlides() { slideCounts_ = {}; }
    void addWall(int cell) { isWall_[cell] = hasWalls_ = true; }

private:
    bool hasWalls_;
    std::vector<std::uint8_t> isWall_;
    PieceSet pieceSet_;
    std::vector<int> offsets_;
    std::array<int, kItemCount + 1> firstOffsets_{};
    std::array<std::uint8_t, kItemCount> slideCounts_{};
};

/// A breadth-first search of one piece's moves over the cells of a grid, which must outlast it. Only walls end a
/// slide, and stopAt() is not for pieces that slide. It is linear in the area for any piece.
class GridBfs : public Bfs {
public:
    explicit GridBfs(const WallGrid& grid) : Bfs(grid.walls()), grid_(grid) {}

    void start(Item piece, std::span<const int> cells) {
        piece_ = piece;
        Bfs::start(cells);
    }
    void start(Item piece, int cell) { start(piece, {&cell, 1}); }
    /// Once the budget has run out, the last ring may be incomplete.
    bool grow(Budget& budget);
    /// Starts, and grows to the end or until the budget runs out.
    void cover(Item piece, int cell, Budget& budget) {
        for (start(piece, cell); grow(budget);) {
        }
    }

private:
    const WallGrid& grid_;
    Item piece_{};
};

} // namespace chessplan
