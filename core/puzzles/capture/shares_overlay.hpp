#pragma once

#include "core/kind/overlay.hpp"

namespace chessplan::capture {

/// Colours each pawn as the piece that captures it in the plan.
OverlaySpec sharesOverlay();

} // namespace chessplan::capture
