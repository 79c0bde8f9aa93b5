#pragma once

#include "core/kind/solution.hpp"
#include "core/puzzles/swap/region.hpp"

// Short proofs that a goal cannot be reached. Finding none proves nothing.
namespace chessplan::swapping {

std::optional<Reason> findUnequalCounts(const Board& start, const Board& goal);

/// For a connected region whose start and goal differ.
std::optional<Reason> findObstacle(const Region& region, Budget& budget);

} // namespace chessplan::swapping
