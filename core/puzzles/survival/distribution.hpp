#pragma once

// The chance of standing on a square after k moves is the number of k-move walks that end there, over 8^k, and the
// walks to a square are the sum of those to its neighbours one move before. Only the colour that the knight can be
// on is stored, so a move is one branch-free pass over half the board.
//
// Counts only ever grow, so doubles with one shared power of two hold them with no underflow. In a long maze they
// can drift further apart than doubles reach, and the small ones may matter later; each square then gets its own
// exponent. Either way only positive numbers are added, so the relative error is at most about 1e-15 a move.

#include "core/base/budget.hpp"
#include "core/base/wide_float.hpp"
#include "core/board/board.hpp"
#include "core/board/padded_grid.hpp"

namespace chessplan::survival {

inline constexpr MoveSet kMoves = builtIn(Item::Knight).moves;
constexpr std::size_t kDirections = kMoves.steps().size();
/// Each move divides a walk's chance by 2 to this power.
constexpr int kBitsPerMove = 3;
static_assert(kMoves.changesColour() && kDirections == 1 << kBitsPerMove,
              "The tables hold one colour each, and their sums are written out for eight moves.");

/// Where the knight may be after some number of moves.
class Distribution {
public:
    [[nodiscard]] int moves() const { return moves_; }
    [[nodiscard]] Size size() const { return grid_.size(); }
    /// Zero only when no walk of this length ends on the square.
    [[nodiscard]] WideFloat chanceAt(Square square) const;
    /// The chance of being anywhere on the board.
    [[nodiscard]] WideFloat survival() const { return chanceOf(total_); }

private:
    friend class Walker;

    [[nodiscard]] WideFloat chanceOf(WideFloat walks) const {
        return {walks.value, walks.exponent - kBitsPerMove * moves_};
    }

    /// A cell's parity is its colour, and half its number indexes the tables of that colour.
    PaddedGrid grid_;
    int moves_ = 0;
    int parity_ = 0;
    std::vector<double> walks_;
    int sharedExponent_ = 0;
    /// Empty while the shared exponent serves.
    std::vector<int> ownExponents_;
    WideFloat total_;
};

/// Takes a Distribution forward move by move, in memory that does not grow.
class Walker {
public:
    /// The board has one knight.
    explicit Walker(const Board& board);

    /// The most that one Distribution of this board can take. A Walker holds as much as four.
    static std::size_t distributionBytes(Size size);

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
    /// By parity: 1 for an open square and 0 for any other cell, and the offsets to the other colour's table.
    std::array<std::vector<double>, 2> isOpen_;
    std::array<std::array<int, kDirections>, 2> offsets_{};
    std::vector<double> nextWalks_;
    std::vector<int> nextExponents_;
};

} // namespace chessplan::survival
