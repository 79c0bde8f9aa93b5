#pragma once

#include "core/solve/kind.hpp"

namespace chessplan {

/// The chance that a knight moving at random stays on the board.
PuzzleKind survivalKind();

} // namespace chessplan
