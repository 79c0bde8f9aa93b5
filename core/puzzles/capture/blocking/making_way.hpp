#pragma once

#include "core/puzzles/capture/terrain/instance.hpp"

namespace chessplan::capture {

/// A lower bound on the moves that the blocker makes in any plan in which other pieces land on every pawn.
/// It costs a few searches over the board, and means nothing if the budget runs out.
int movesToMakeWay(const Instance& instance, int blocker, Budget& budget);

} // namespace chessplan::capture
