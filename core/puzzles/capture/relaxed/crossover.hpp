#pragma once

#include "core/base/budget.hpp"
#include "core/puzzles/capture/relaxed/problem.hpp"

namespace chessplan::capture {

/// Partition crossover (Whitley, Hains and Howe). The edges in which two sets of routes differ fall into separate
/// patches. This gives the first routes, with the second's patches wherever one or two of them fit and are cheaper.
/// Neither may have an impossible edge.
Routes crossOver(const Problem& problem, const Routes& base, const Routes& donor, Budget& budget);

} // namespace chessplan::capture
