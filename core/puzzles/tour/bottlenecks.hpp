#pragma once

#include "core/puzzles/tour/graph.hpp"

namespace chessplan::tour {

/// Refutes a problem by squares out of reach, or by more dead ends than the tour has ends.
/// Linear in the area. Nothing when the budget runs out.
Proof refuteByBottlenecks(const TourProblem& problem, const TourGraph& graph, Budget& budget);

/// Vertices that the edges not forbidden join to the others through one vertex at most, so that no cycle takes in all.
/// Empty when there are none, or the budget runs out.
std::vector<int> findSealedVertices(const TourGraph& graph, std::span<const EdgeState> states, Budget& budget);

} // namespace chessplan::tour
