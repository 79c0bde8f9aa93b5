#pragma once

#include "tests/oracles/boards.hpp"

#include <gmpxx.h>

namespace chessplan::test {

Puzzle survivalPuzzle(Board board, int moves);

/// One move of the plain two-table method: each square passes what it holds on to each of its knight's moves.
template <typename Number>
void passOn(const Board& board, const std::vector<Number>& before, std::vector<Number>& after) {
    const Size size = board.size();
    for (Number& number : after) {
        number = 0;
    }
    for (int rank = 0; rank < size.height; ++rank) {
        for (int file = 0; file < size.width; ++file) {
            const Square from{file, rank};
            const Number& held = before[size.index(from)];
            if (held == 0) {
                continue;
            }
            for (const Step step : stepsOf(Item::Knight)) {
                if (board.isOpen(from + step)) {
                    after[size.index(from + step)] += held;
                }
            }
        }
    }
}

/// The exact number of walks of this many moves that end on each square, by Size::index.
std::vector<mpz_class> walksToEachSquare(const Board& board, int moves);
/// The exact chance of survival.
mpq_class survivalByTable(const Board& board, int moves);

} // namespace chessplan::test
