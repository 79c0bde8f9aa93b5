#pragma once

#include "core/kind/solution.hpp"
#include "core/puzzles/swap/region_solver.hpp"

namespace chessplan::swapping {

/// Why no plan is shorter, once every region is solved.
Reason whyShortest(std::span<const RegionSolver> solvers);
/// Why the region's goal is out of reach, once its search has run out of positions.
Reason whyUnreachable(const RegionSolver& solver);
/// Why there is no proof for a region with too many knights to search.
Reason whyNotSearched(const RegionSolver& solver);

} // namespace chessplan::swapping
