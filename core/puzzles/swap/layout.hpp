#pragma once

#include "core/puzzles/swap/region.hpp"

#include <complex>

namespace chessplan::swapping {

/// A place in a drawing. Links are about 1 long.
using Spot = std::complex<double>;

/// Draws a small connected region, one spot for each vertex. A cycle becomes a ring and a path a line that folds when
/// long. Anything else is laid out so that distances on the page follow distances in moves, with few crossings and
/// no square on top of another or of a link. The same region always gives the same drawing.
std::vector<Spot> untangle(const Region& region, Budget& budget);

} // namespace chessplan::swapping
