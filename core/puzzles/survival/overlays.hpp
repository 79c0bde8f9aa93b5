#pragma once

#include "core/kind/story.hpp"
#include "core/puzzles/survival/rules.hpp"

namespace chessplan::survival {

/// The chance of standing on each square, after each of 0 to K moves.
OverlaySpec heatOverlay();
/// The table of chances move by move, and at each move the likeliest square's sum.
bool tellMethod(Story& story, Budget& budget);

} // namespace chessplan::survival
