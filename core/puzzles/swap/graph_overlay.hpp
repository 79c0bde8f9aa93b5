#pragma once

#include "core/kind/overlay.hpp"

namespace chessplan::swapping {

/// A board with more open squares than this is left as it is, with a caption that says why.
constexpr int kMostSquaresUntangled = 64;

/// The board untangled into its graph of knight moves, with the goal squares shaded.
OverlaySpec graphOverlay();

} // namespace chessplan::swapping
