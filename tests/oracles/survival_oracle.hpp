#pragma once

#include "tests/oracles/boards.hpp"

#include <gmpxx.h>

namespace chessplan::test {

Puzzle survivalPuzzle(Board board, int moves);

/// The distinct steps of the board's piece, found by trying them on an empty board.
std::vector<Step> distinctSteps(const Board& board);

/// One move of the plain two-table method: each square passes what it holds on to each of its moves.
template <typename Number>
void passOn(const Board& board, std::span<const Step> steps, const std::vector<Number>& before,
            std::vector<Number>& after) {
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
            for (const Step step : steps) {
                if (board.isOpen(from + step)) {
                    after[size.index(from + step)] += held;
                }
            }
        }
    }
}

/// The exact number of walks of this many moves that end on each square, by Size::index.
std::vector<mpz_class> walksToEachSquare(const Board& board, int moves);
/// The exact chance of so many walks, among all those of this many moves.
mpq_class chanceOfWalks(const mpz_class& walks, std::size_t stepCount, int moves);
/// The exact chance of survival.
mpq_class survivalByTable(const Board& board, int moves);

} // namespace chessplan::test
