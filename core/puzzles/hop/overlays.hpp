#pragma once

#include "core/kind/overlay.hpp"

namespace chessplan::hop {

/// The playback bar steps through at most this many shortest routes.
constexpr int kMostAlternatives = 10'000;

/// The breadth-first wave from the piece, one ring a step.
OverlaySpec waveOverlay();
/// All shortest routes together, with the number that pass through each square.
OverlaySpec allRoutesOverlay();
/// One shortest route a step, beginning with the plan.
OverlaySpec alternativesOverlay();

} // namespace chessplan::hop
