#pragma once

#include "core/kind/overlay.hpp"
#include "core/puzzles/survival/rules.hpp"

namespace chessplan::survival {

/// The chance of standing on each square, after each of 0 to K moves.
OverlaySpec heatOverlay();

} // namespace chessplan::survival
