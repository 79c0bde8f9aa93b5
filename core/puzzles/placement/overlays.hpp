#pragma once

#include "core/kind/overlay.hpp"

namespace chessplan::placement {

/// The squares attacked by the knights put down so far. The solution's moves may be any legal placings.
OverlaySpec attackOverlay();
/// The pairs of squares that prove the maximum.
OverlaySpec pairOverlay();

} // namespace chessplan::placement
