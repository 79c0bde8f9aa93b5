#pragma once

#include "core/kind/solution.hpp"
#include "core/puzzles/swap/region.hpp"

namespace chessplan::swapping {

/// Looks for a passage that is too long for the empty squares there are to let knights change sides.
///
/// Let a single file of squares be the only way between two rooms, and count the knights from the first room along
/// the file into the second. If the first room has at most j squares, and the second at most as many as the other
/// knights, then neither room can ever hold both the jth knight and the next. So the first j knights stay the first j,
/// and the goal must give them the same colours. Linear in the region, which must be connected with equal counts.
std::optional<Reason> findBottleneck(const Region& region, Budget& budget);

} // namespace chessplan::swapping
