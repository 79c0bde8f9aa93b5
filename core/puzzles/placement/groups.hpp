#pragma once

// Finds the groups for a part's weighing.

#include "core/puzzles/placement/part.hpp"

namespace chessplan::placement {

/// Adds maximal cliques until every attack lies in one. Lines come whole.
void coverAttacks(Part& part, Budget& budget);
/// Adds cliques and odd cycles that the shares overfill. False if it finds none.
bool addCuts(Part& part, Budget& budget);

} // namespace chessplan::placement
