#pragma once

#include "core/solve/kind.hpp"

namespace chessplan {

/// The most knights, of both colours together, that a swap puzzle may have.
constexpr int kMaxSwapKnights = 10'000;

/// Rearrange white and black knights in the fewest moves.
PuzzleKind swapKind();

/// The fewest moves from start to goal if that is at most `limit`, and otherwise nothing. The boards have the same
/// size and walls. Meant for small boards or limits: it cannot be stopped, and throws std::length_error should its
/// search pass the default memory cap.
std::optional<int> fewestSwapMoves(const Board& start, const Board& goal, int limit);

} // namespace chessplan
