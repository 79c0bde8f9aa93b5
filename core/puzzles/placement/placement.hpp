#pragma once

#include "core/solve/kind.hpp"

namespace chessplan {

/// Place the most knights with none attacking another.
PuzzleKind placementKind();

} // namespace chessplan
