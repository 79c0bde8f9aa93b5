#pragma once

#include "core/solve/kind.hpp"

namespace chessplan {

/// Capture every pawn in the fewest moves.
PuzzleKind captureKind();

} // namespace chessplan
