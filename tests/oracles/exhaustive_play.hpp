#pragma once

#include "core/engine/kinds.hpp"

// Brute force that knows nothing of any solver: it only makes legal moves until the puzzle is complete.
namespace chessplan::test {

Plan allLegalMoves(const Position& position);

/// The fewest moves that complete the puzzle from here, by breadth-first search. Nothing when none do.
std::optional<int> fewestMovesByPlay(const Puzzle& puzzle, const Position& position);

} // namespace chessplan::test
