#pragma once

#include "core/solve/overlay.hpp"

namespace chessplan::survival {

/// The header key that gives K.
constexpr std::string_view kMovesKey = "moves";

/// The chance of standing on each square, after each of 0 to K moves.
OverlaySpec heatOverlay();

} // namespace chessplan::survival
