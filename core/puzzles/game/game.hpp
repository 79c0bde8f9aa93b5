#pragma once

#include "core/solve/kind.hpp"

namespace chessplan {

/// Two players take turns moving one knight; who cannot move loses.
PuzzleKind gameKind();

} // namespace chessplan
