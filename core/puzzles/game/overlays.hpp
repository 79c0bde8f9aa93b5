#pragma once

#include "core/kind/overlay.hpp"

namespace chessplan::game {

/// Every open square as a win or a loss for the player who must move from it.
OverlaySpec outcomeOverlay();

} // namespace chessplan::game
