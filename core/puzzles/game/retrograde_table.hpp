#pragma once

// Retrograde analysis. Every step raises rank minus file, so no position repeats, and the diagonals can be settled in
// turn from the top left corner: each square's moves all land on squares that are settled already. A square wins
// just when some move leaves the opponent on a losing one. The cost is four look-ups a square.

#include "core/base/budget.hpp"
#include "core/board/move.hpp"
#include "core/puzzles/game/rules.hpp"

namespace chessplan::game {

/// The result of best play from every open square: the winner ends the game soonest, and the loser drags it out.
class RetrogradeTable {
public:
    /// Nothing when the budget runs out.
    static std::optional<RetrogradeTable> of(const Board& board, Budget& budget);

    [[nodiscard]] bool isOpen(Square square) const { return size_.contains(square) && movesLeft(square) != kWall; }
    /// Both players' moves until the game ends.
    [[nodiscard]] int movesLeft(Square square) const { return movesLeft_[size_.index(square)]; }
    /// For the player who is to move from this open square.
    [[nodiscard]] bool wins(Square square) const { return movesLeft(square) % 2 == 1; }
    /// Nothing when the knight is stuck.
    [[nodiscard]] std::optional<Square> bestMove(Square from) const;
    [[nodiscard]] Plan bestPlay(Square from) const;

private:
    static constexpr std::int16_t kWall = -1;

    explicit RetrogradeTable(Size size) : size_(size), movesLeft_(size.area(), kWall) {}

    Size size_;
    std::vector<std::int16_t> movesLeft_;
};

} // namespace chessplan::game
