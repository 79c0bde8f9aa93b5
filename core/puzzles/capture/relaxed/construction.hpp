#pragma once

#include "core/puzzles/capture/relaxed/neighbours.hpp"

#include <optional>

namespace chessplan::capture {

/// Routes for a solvable problem. Takes each of the edges in turn if it fits with those before, and then inserts the
/// chains that lack a piece where they cost least. Edges that already form routes give just those routes.
/// Nothing when the budget runs out.
std::optional<Routes> routesFromEdges(const Problem& problem, std::span<const Edge> edges, Budget& budget);

/// The edges between close neighbours, shortest first.
std::vector<Edge> shortEdges(const Problem& problem, const Neighbours& neighbours);

} // namespace chessplan::capture
