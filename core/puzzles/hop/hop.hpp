#pragma once

#include "core/solve/kind.hpp"

namespace chessplan {

/// Take one piece to its target in the fewest moves.
PuzzleKind hopKind();

} // namespace chessplan
