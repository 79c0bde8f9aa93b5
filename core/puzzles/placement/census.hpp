#pragma once

#include "core/kind/kind.hpp"

namespace chessplan::placement {

/// The placements that are as large as `best`, which must be a largest one. Nothing when the budget runs out.
std::optional<PlanCount> countPlacements(const Puzzle& puzzle, const Solution& best, Budget& budget);

} // namespace chessplan::placement
