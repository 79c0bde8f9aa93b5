#pragma once

#include "core/kind/overlay.hpp"

namespace chessplan::tour {

/// "Onward moves left from each square", at each step of the plan: the numbers that Warnsdorff's rule goes by.
OverlaySpec onwardOverlay();

} // namespace chessplan::tour
