#pragma once

#include "core/base/random.hpp"
#include "core/engine/solver.hpp"

// Ways to make puzzles, shared by tests and benchmarks.
namespace chessplan::test {

/// A board from its rows, top rank first, separated by '/': "K../..P". Letter case matters.
Board boardOf(std::string_view rows);
Puzzle puzzleOf(std::string_view kind, std::string_view rows);
/// The inverse of boardOf, for failure messages.
std::string rowsOf(const Board& board);

/// Puts the item on that many random empty squares, or on all that are left.
void scatter(Board& board, Item item, int count, Random& random);

/// Solves on one thread, with no limit unless given.
Solution solveNow(const Puzzle& puzzle, Limits limits = {});

} // namespace chessplan::test
