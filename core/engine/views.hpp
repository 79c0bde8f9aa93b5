// The overlays that need a whole solver, and so are the same for every kind. docs/explaining.md describes them.
#pragma once

#include "core/kind/kind.hpp"

namespace chessplan {

/// The most that a view spends on one search. What is then unsettled, it calls unproven.
constexpr double kViewSeconds = 3;

OverlaySpec valuesOverlay();
OverlaySpec plansOverlay();
OverlaySpec methodOverlay();
OverlaySpec proofOverlay();

} // namespace chessplan
