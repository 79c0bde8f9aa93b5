#pragma once

#include "core/puzzles/swap/draft.hpp"
#include "core/puzzles/swap/pairing.hpp"

namespace chessplan::swapping {

/// Sends the knights on their journeys one at a time, by shortest paths while it can and then by detours. Where there
/// is room this meets the assignment bound. Where there is none it stops short of the goal, which proves nothing.
Draft routeJourneys(const Region& region, const std::array<Pairing, 2>& pairings, Random& random, Budget& budget);

} // namespace chessplan::swapping
