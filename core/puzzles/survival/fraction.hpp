#pragma once

// The exact chance is the number of walks that stay on the board, over 8^K. Walks are counted move by move, one
// colour at a time. On a small board the counts for every second move obey a linear recurrence no longer than the
// table for one colour (Cayley-Hamilton), so a few moves are enough to jump to any K.

#include "core/base/budget.hpp"
#include "core/board/board.hpp"

namespace chessplan::survival {

/// The most moves for which the fraction is worked out, when the knight can reach this many squares in them:
/// squares × K × (K + 1,000) may be up to four billion.
int mostMovesForFraction(int squares);

struct Fraction {
    /// "A/B" in lowest terms. Absent when past the limit above, or when the budget ran out.
    std::optional<std::string> text;
    /// How many squares the knight can reach within the moves, its own included.
    int squares = 0;
};

Fraction exactSurvival(const Board& board, int moves, Budget& budget);

} // namespace chessplan::survival
