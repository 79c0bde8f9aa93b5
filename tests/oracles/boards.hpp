#pragma once

#include "core/base/random.hpp"
#include "core/engine/solver.hpp"

// Ways to make puzzles, shared by tests and benchmarks.
namespace chessplan::test {

/// A board from its rows, top rank first, separated by '/': "K../..P". Letter case matters, and a preset's
/// letter is that piece.
Board boardOf(std::string_view rows);
Puzzle puzzleOf(std::string_view kind, std::string_view rows);
/// The inverse of boardOf, for failure messages.
std::string rowsOf(const Board& board);

/// Puts the item on that many random empty squares, or on all that are left.
void scatter(Board& board, Item item, int count, Random& random);

/// One to three short steps, which may repeat or overlap.
MoveSet randomMoves(PieceRange range, Random& random);
/// A chess piece or, as often, one that it invents or redefines in the board's set, under one of three letters.
Item randomPiece(Board& board, PieceRange range, Random& random);

/// Solves on one thread, with no limit unless given.
Solution solveOnly(const Puzzle& puzzle, Limits limits = {});
/// The same, and throws if the verifier refuses a proven answer's certificate.
Solution solveNow(const Puzzle& puzzle, Limits limits = {});

} // namespace chessplan::test
