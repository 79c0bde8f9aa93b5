#pragma once

#include "core/base/budget.hpp"
#include "core/puzzles/tour/errand.hpp"

namespace chessplan::tour {

/// Builds a tour of a board with no walls from small blocks, in linear time.
///
/// One block, the root, holds the start and is toured by search(). Every other block is spliced into a move at a
/// corner of its neighbour, a move that is always there since a corner has only two. Blocks come from a finite
/// catalogue, all of which the tests solve, so this cannot fail on an errand that refuteByCounting() lets pass.
///
/// Nothing when the board is one block or less than three squares across, or when the budget runs out.
std::optional<Route> buildOnRectangle(Size size, std::optional<Square> start, bool isClosed, Budget& budget);

} // namespace chessplan::tour
