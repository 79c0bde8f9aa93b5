#pragma once

// The exact search. Reductions settle what they can, and the rest falls into parts that no attack joins. The parts then
// take turns, with more work each time, at local search, at tuning their bound and at branch and bound.

#include "core/base/budget.hpp"
#include "core/puzzles/placement/proofs.hpp"
#include "core/puzzles/placement/rules.hpp"

#include <functional>

namespace chessplan::placement {

/// Receives a legal placement, and a number of pieces that none exceeds.
using Standing = std::function<void(Plan, int most)>;

/// Reports from time to time, and last the placement that it proves best. False when the budget runs out. However it
/// ends, `proof` shows the last bound that was reported.
bool searchExactly(Attacks attacks, SearchBound& proof, const Standing& report, Budget& budget);

} // namespace chessplan::placement
