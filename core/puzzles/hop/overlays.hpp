#pragma once

#include "core/kind/kind.hpp"

namespace chessplan::hop {

/// The playback bar steps through at most this many shortest routes.
constexpr int kMostAlternatives = 10'000;

std::vector<OverlaySpec> overlays();
/// A route is made when it is asked for, so it gives up to kMostAlternatives, whatever `most` is.
PlanList listRoutes(const Puzzle& puzzle, const Solution& best, std::size_t most, Budget& budget);
bool tellMethod(Story& story, Budget& budget);
/// The wave from the piece, up to one move short of the target.
void tellProof(Story& story, Budget& budget);

} // namespace chessplan::hop
