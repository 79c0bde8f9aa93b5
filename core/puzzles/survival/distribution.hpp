#pragma once

// The chance of standing on a square after k moves is the number of k-move walks that end there, over S^k for a piece
// with S steps, and the walks to a square are the sum of those to its neighbours one move before. A move is one
// branch-free pass over the board, or over half of it for a piece that always changes colour.
//
// Counts only ever grow, so doubles with one shared power of two hold them with no underflow. In a long maze they
// can drift further apart than doubles reach, and the small ones may matter later; each square then gets its own
// exponent. Either way only positive numbers are added, so the relative error is at most about 1e-15 a move.

#include "core/base/budget.hpp"
#include "core/base/wide_float.hpp"
#include "core/board/board.hpp"
#include "core/board/padded_grid.hpp"

namespace chessplan::survival {

/// Where a table keeps each square. It has a border as wide as the steps that can stay on the board.
class TableLayout {
public:
    /// The board has one piece.
    explicit TableLayout(const Board& board);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool fits(Step step) const {
        return std::abs(step.files) < size_.width && std::abs(step.ranks) < size_.height;
    }
    /// The most ranks that such a step crosses.
    [[nodiscard]] int rankReach() const { return rankReach_; }
    /// Two if every move changes colour, each with a table of its own. If not, all squares are of one.
    [[nodiscard]] int colourCount() const { return 1 << shift_; }
    [[nodiscard]] int length() const { return grid_.cellCount() >> shift_; }
    [[nodiscard]] int colourOf(Square square) const { return cellOf(square) & shift_; }
    [[nodiscard]] int placeOf(Square square) const { return cellOf(square) >> shift_; }
    /// What a step from a square of this colour adds to its place.
    [[nodiscard]] int offsetOf(Step step, int colour) const { return (colour + grid_.offsetOf(step)) >> shift_; }

private:
    [[nodiscard]] int cellOf(Square square) const { return grid_.cellOf(square + Step{0, margin_}); }

    Size size_;
    int rankReach_ = 0;
    /// Ranks of border beyond the grid's own, which is no wider than the files need.
    int margin_ = 0;
    int shift_ = 0;
    PaddedGrid grid_;
};

/// Where the piece may be after some number of moves.
class Distribution {
public:
    [[nodiscard]] int moves() const { return moves_; }
    [[nodiscard]] Size size() const { return layout_.size(); }
    /// Zero only when no walk of this length ends on the square.
    [[nodiscard]] WideFloat chanceAt(Square square) const;
    /// The chance of being anywhere on the board.
    [[nodiscard]] WideFloat survival() const { return chanceOf(total_); }

private:
    friend class Walker;

    explicit Distribution(const TableLayout& layout) : layout_(layout) {}

    [[nodiscard]] WideFloat chanceOf(WideFloat walks) const {
        return {walks.value * chanceOfWalk_.value, walks.exponent + chanceOfWalk_.exponent};
    }

    TableLayout layout_;
    int moves_ = 0;
    int colour_ = 0;
    WideFloat chanceOfWalk_{1};
    std::vector<double> walks_;
    int sharedExponent_ = 0;
    /// Empty while the shared exponent serves.
    std::vector<int> ownExponents_;
    WideFloat total_;
};

/// Takes a Distribution forward move by move, in memory that does not grow.
class Walker {
public:
    /// The board has one piece.
    explicit Walker(const Board& board);

    /// The most that one Distribution of this board can take. A Walker holds as much as four.
    static std::size_t distributionBytes(const Board& board);

    [[nodiscard]] const Distribution& distribution() const { return now_; }
    /// False, with nothing changed, when the budget runs out.
    bool advance(Budget& budget);
    /// Goes on from a copy of distribution() made earlier.
    void restore(const Distribution& distribution);

private:
    void addShared(int begin, int end);
    void addOwn(int begin, int end);
    void rescale();

    Distribution now_;
    int startRank_ = 0;
    double stepCount_ = 0;
    /// By colour: 1 for an open square and 0 for any other cell, and the offsets to the table of the move before.
    std::array<std::vector<double>, 2> isOpen_;
    std::array<std::vector<int>, 2> offsets_;
    std::vector<double> nextWalks_;
    std::vector<int> nextExponents_;
};

} // namespace chessplan::survival
