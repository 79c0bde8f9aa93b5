#pragma once

#include "core/kind/overlay.hpp"

namespace chessplan::hop {

/// The playback bar steps through at most this many shortest routes.
constexpr int kMostAlternatives = 10'000;

std::vector<OverlaySpec> overlays();

} // namespace chessplan::hop
