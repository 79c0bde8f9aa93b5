#pragma once

#include "core/base/random.hpp"
#include "core/puzzles/swap/component.hpp"

namespace chessplan::swapping {

/// A cheapest way to pair the misplaced knights of one colour with the goal squares that lack one.
struct Assignment {
    /// Thousands of knights in a long corridor pass any int, so the bound stops here, where two still add up.
    static constexpr int kHighestBound = std::numeric_limits<int>::max() / 4;

    /// From a knight to its goal square, which may be many moves away.
    std::vector<Hop> journeys;
    /// By vertex. Neighbours differ by at most one, and each journey is as long as the potential that it gains.
    std::vector<int> potentials;
    /// The assignment bound. If the budget ran out it is lower but still valid, and the journeys are missing.
    int bound = 0;
};

/// Solves the assignment as a minimum-cost flow on the component itself, so it needs no table of distances and takes
/// thousands of knights on a million squares. The potentials are the dual solution: a move gains at most one in
/// potential, so no plan is shorter than the goal's total potential less the start's. Each phase is linear in the
/// component, and pairs at least one knight. The component must have equal counts; `random` picks among equal pairings.
Assignment cheapestAssignment(const Component& component, Item colour, Random& random, Budget& budget);

} // namespace chessplan::swapping
