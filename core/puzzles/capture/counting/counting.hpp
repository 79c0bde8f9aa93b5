#pragma once

#include "core/kind/kind.hpp"

namespace chessplan::capture {

/// The hook KindSolver::count. See docs/methods/counting-captures.md.
std::optional<PlanCount> countPlans(const Puzzle& puzzle, const Solution& best, Budget& budget);

} // namespace chessplan::capture
