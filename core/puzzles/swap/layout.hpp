#pragma once

#include "core/puzzles/swap/component.hpp"

#include <complex>

namespace chessplan::swapping {

/// A place in a drawing. Links are about 1 long.
using Spot = std::complex<double>;

/// Each pair of neighbours, once.
std::vector<Hop> linksOf(const Component& component);

/// Draws a small component, one spot for each vertex. A cycle becomes a ring and a path a line that folds when
/// long. Anything else is laid out so that distances on the page follow distances in moves, with few crossings and
/// no square on top of another or of a link. The same component always gives the same drawing.
std::vector<Spot> untangle(const Component& component, Budget& budget);

} // namespace chessplan::swapping
