#pragma once

#include "core/puzzles/swap/component.hpp"
#include "core/puzzles/swap/proofs.hpp"

// Short proofs that a goal cannot be reached. Finding none proves nothing.
namespace chessplan::swapping {

Proof findUnequalCounts(const Board& start, const Board& goal);

/// For a component whose start and goal differ.
Proof findObstacle(const Component& component, Budget& budget);

/// Looks for a passage that is too long for the empty squares there are to let knights change sides.
///
/// Let a single file of squares be the only way between two rooms, and count the knights from the first room along
/// the file into the second. If the first room has at most j squares, and the second at most as many as the other
/// knights, then neither room can ever hold both the jth knight and the next. So the first j knights stay the first j,
/// and the goal must give them the same colours. Linear in the component, which must have equal counts.
Proof findBottleneck(const Component& component, Budget& budget);

} // namespace chessplan::swapping
