#pragma once

// The chance of standing on a square after k moves is the number of k-move walks that end there, over 8^k, and the
// walks to a square are the sum of those to its neighbours one move before. Only the colour that the knight can be
// on is stored, so a move is one branch-free pass over half the board.
//
// Counts only ever grow, so doubles with one shared power of two hold them with no underflow. In a long maze they
// can drift further apart than doubles reach, and the small ones may matter later; each square then gets its own
// exponent. Either way only positive numbers are added, so the relative error is at most about 1e-15 a move.

#include "core/base/budget.hpp"
#include "core/board/board.hpp"
#include "core/kind/solution.hpp"

namespace chessplan::survival {

/// value × 2^exponent.
struct Scaled {
    double value = 0;
    int exponent = 0;

    /// -infinity for 0.
    [[nodiscard]] double log10() const;
    [[nodiscard]] Probability toProbability() const;
    [[nodiscard]] double dividedBy(Scaled whole) const;
};

/// Numbers the squares as cells of a grid with a margin and rows of odd length. A cell's parity is then its colour,
/// and half its number indexes the tables of that colour.
struct Layout {
    static constexpr int kMargin = 2;

    Size size;

    [[nodiscard]] int stride() const { return (size.width + kMargin) | 1; }
    [[nodiscard]] int cellOf(Square square) const { return (square.rank + kMargin + 1) * stride() + square.file; }
    [[nodiscard]] int tableSize() const { return cellOf({0, size.height + kMargin + 1}) / 2 + 1; }
};

/// Where the knight may be after some number of moves.
class Spread {
public:
    [[nodiscard]] int moves() const { return moves_; }
    [[nodiscard]] Size size() const { return layout_.size; }
    /// Zero only when no walk of this length ends on the square.
    [[nodiscard]] Scaled chanceAt(Square square) const;
    /// The chance of being anywhere on the board.
    [[nodiscard]] Scaled survival() const { return chanceOf(total_); }

private:
    friend class Walker;

    [[nodiscard]] Scaled chanceOf(Scaled walks) const { return {walks.value, walks.exponent - 3 * moves_}; }

    Layout layout_;
    int moves_ = 0;
    int parity_ = 0;
    std::vector<double> walks_;
    int sharedExponent_ = 0;
    /// Empty while the shared exponent serves.
    std::vector<int> ownExponents_;
    Scaled total_;
};

/// Takes a Spread forward move by move, in memory that does not grow.
class Walker {
public:
    /// The board has one knight.
    explicit Walker(const Board& board);

    /// The most that one Spread of this board can take. A Walker holds as much as four.
    static std::size_t spreadBytes(Size size);

    [[nodiscard]] const Spread& spread() const { return now_; }
    /// False, with nothing changed, when the budget runs out.
    bool advance(Budget& budget);
    /// Goes on from a copy of spread() made earlier.
    void restore(const Spread& spread);

private:
    void addShared(int begin, int end);
    void addOwn(int begin, int end);
    void rescale();

    Spread now_;
    int startRank_ = 0;
    /// By parity: 1 for an open square and 0 for any other cell, and the offsets to the other colour's table.
    std::array<std::vector<double>, 2> isOpen_;
    std::array<std::array<int, kKnightSteps.size()>, 2> offsets_{};
    std::vector<double> nextWalks_;
    std::vector<int> nextExponents_;
};

} // namespace chessplan::survival
