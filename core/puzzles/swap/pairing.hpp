#pragma once

#include "core/base/random.hpp"
#include "core/puzzles/swap/region.hpp"

namespace chessplan::swapping {

/// A cheapest way to pair the misplaced knights of one colour with the goal squares that lack one.
struct Pairing {
    /// Thousands of knights in a long corridor pass any int, so the bound stops here, where two still add up.
    static constexpr int kHighestBound = std::numeric_limits<int>::max() / 4;

    /// From a knight to its goal square, which may be many moves away.
    std::vector<Hop> journeys;
    /// By vertex. Neighbours differ by at most one, and each journey is as long as the height that it gains.
    std::vector<int> heights;
    /// The assignment bound. If the budget ran out it is lower but still valid, and the journeys are missing.
    int bound = 0;
};

/// Solves the assignment as a minimum-cost flow on the region itself, so it needs no table of distances and takes
/// thousands of knights on a million squares. The heights are the dual solution: a move gains at most one in height,
/// so no plan is shorter than the goal's total height less the start's. Each phase is linear in the region, and
/// pairs at least one knight. The region must be connected, with equal counts; `random` picks among equal pairings.
Pairing pairUp(const Region& region, Item colour, Random& random, Budget& budget);

} // namespace chessplan::swapping
