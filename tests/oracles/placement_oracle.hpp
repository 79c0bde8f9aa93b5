#pragma once

#include "tests/oracles/boards.hpp"

namespace chessplan::test {

/// The most pieces that can be added on these empty squares, by trying each with and without one. The board has 64
/// squares at most.
int mostPiecesByTrial(const Board& board, const Rules& rules, std::span<const Square> among);

/// A board with random walls, a random piece, and now and then walls that do not block.
Puzzle randomPlacement(int longestSide, Random& random);

/// What is wrong with the facts in the proof of a solved placement, or "". It cannot check the branches of a search.
std::string faultInFacts(const Puzzle& puzzle, const Solution& solution);

} // namespace chessplan::test
