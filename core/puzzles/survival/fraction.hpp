#pragma once

// The exact chance is the number of walks that stay on the board, over S^K for a piece with S steps. Walks are
// counted move by move. On a small board the counts for every second move obey a linear recurrence no longer than
// their table (Cayley-Hamilton), so a few moves are enough to jump to any K.

#include "core/base/budget.hpp"
#include "core/board/board.hpp"

namespace chessplan::survival {

/// The most moves for which the fraction is worked out, when the piece can reach this many squares in them:
/// squares × K × (K + 1,000) × workFactor() may be up to four billion.
int mostMovesForFraction(int squares, std::size_t stepCount);

struct Fraction {
    /// "A/B" in lowest terms. Absent when past the limit above, or when the budget ran out.
    std::optional<std::string> text;
    /// How many squares the piece can reach within the moves, its own included.
    int squares = 0;
};

Fraction exactSurvival(const Board& board, int moves, Budget& budget);

} // namespace chessplan::survival
