#pragma once

#include "core/puzzles/capture/cuts/shrunk_graph.hpp"

#include <functional>

namespace chessplan::capture {

/// Gets the names of some of the graph's sets as it stands, and how far the links among them fall short of a tree.
using ToothSink = std::function<void(std::span<const int> names, double slack)>;

/// Shrinks the graph to the end, and offers unions of its sets that are nearly as full as routes can make them, each
/// once: pairs at every stage, and at the last what grows from each set by its heaviest links.
void findTeeth(const Problem& problem, ShrunkGraph& graph, const ToothSink& take, Budget& budget);

} // namespace chessplan::capture
