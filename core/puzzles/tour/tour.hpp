#pragma once

#include "core/solve/kind.hpp"

namespace chessplan {

/// Visit every open square once with a knight.
PuzzleKind tourKind();

} // namespace chessplan
