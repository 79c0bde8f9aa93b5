#pragma once

#include "core/puzzles/capture/relaxed/neighbours.hpp"

#include <optional>

namespace chessplan::capture {

/// Routes for a solvable problem. Takes each of the legs in turn if it fits with those before, and then inserts the
/// chains that lack a piece where they cost least. Legs that already form routes give just those routes.
/// Nothing when the budget runs out.
std::optional<Routes> routesFromLegs(const Problem& problem, std::span<const Leg> legs, Budget& budget);

/// The legs between close neighbours, shortest first.
std::vector<Leg> shortLegs(const Problem& problem, const Neighbours& neighbours);

} // namespace chessplan::capture
