#pragma once

#include "core/solve/kind.hpp"

namespace chessplan {

/// Rearrange white and black knights in the fewest moves.
PuzzleKind swapKind();

} // namespace chessplan
