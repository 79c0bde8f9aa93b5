#pragma once

#include "core/puzzles/capture/terrain/instance.hpp"

#include <functional>

namespace chessplan::capture {

/// The pieces among which blocking counts. A member counts until it is more than `radius` squares from where every
/// member started. With all pieces and the whole board, these are the true rules.
struct Group {
    std::vector<int> members;
    int radius = kMaxSide;
};

struct GroupPlan {
    struct Step {
        int piece = 0;
        int to = 0;
    };

    /// No legal plan is shorter, if the budget held. When one is found, the rest describes a plan this long.
    std::int64_t bound = 0;
    bool isFound = false;
    /// Moves of members, which do not collide while they count.
    std::vector<Step> opening;
    /// How the other pawns are then captured, with blocking ignored.
    Routes rest;
    std::int64_t positions = 0;
};

/// A position from which the cutoff cannot be beaten: at all, or if the members stop there.
struct DeadEnd {
    /// In the group's order: the cell, and 0, or 1 if it must move, or 2 if it is released.
    std::vector<std::pair<int, int>> members;
    std::vector<int> taken;
    bool membersStop = false;
    /// Its routes cost `need` or more.
    const Problem& rest;
    std::int64_t need = 0;
};
using DeadEndListener = std::function<void(const DeadEnd&)>;

/// Solves the instance with blocking only within the group. `problem` is the instance's exact relaxed problem, and
/// `hint` is routes for it or empty. The search ends when the bound reaches the cutoff.
GroupPlan searchGroup(const Instance& instance, const Problem& problem, const Routes& hint, const Group& group,
                      std::int64_t cutoff, Budget& budget, const DeadEndListener& listener = {});

} // namespace chessplan::capture
