#pragma once

#include "core/base/budget.hpp"
#include "core/puzzles/capture/relaxed/problem.hpp"

#include <optional>

namespace chessplan::capture {

/// The steps, of a few nanoseconds each, that a table over all sets of pawns would take.
/// Nothing when there are more than 16 pawns, the routes are too long for its entries, or it would not fit.
std::optional<std::uint64_t> heldKarpSteps(const Problem& problem, const Budget& budget);

/// Optimal routes for a solvable problem that has such a table. Nothing when the budget runs out.
std::optional<Routes> solveByHeldKarp(const Problem& problem, Budget& budget);

} // namespace chessplan::capture
