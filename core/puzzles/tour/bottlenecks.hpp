#pragma once

#include "core/puzzles/tour/link_graph.hpp"

namespace chessplan::tour {

/// Refutes an errand by squares out of reach, or by more dead ends than the tour has ends.
/// Linear in the area. Nothing when the budget runs out.
std::optional<Reason> refuteByBottlenecks(const Errand& errand, const LinkGraph& graph, Budget& budget);

/// Nodes that the links not struck join to the others through one node at most, so that no cycle takes in all.
/// Empty when there are none, or the budget runs out.
std::vector<int> findSealedNodes(const LinkGraph& graph, std::span<const LinkState> states, Budget& budget);

} // namespace chessplan::tour
