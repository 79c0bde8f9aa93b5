#pragma once

#include "core/kind/overlay.hpp"

namespace chessplan::placement {

/// The solution's moves may be any legal placings.
std::vector<OverlaySpec> overlays();

} // namespace chessplan::placement
