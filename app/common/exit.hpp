#pragma once

#include "core/kind/solution.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace chessplan::app {

enum class Exit { Success = 0, DifferenceFound = 1, BadInput = 2, Unproven = 3, Bug = 70, Interrupted = 130 };

inline Exit exitFor(const Solution& solution) {
    return solution.refutation ? Exit::Bug : solution.status == Status::Unproven ? Exit::Unproven : Exit::Success;
}

/// The gravest of a batch's outcomes, of which there is at least one.
inline Exit worstOf(const std::set<Exit>& outcomes) {
    constexpr std::array kWorstFirst{Exit::Bug, Exit::BadInput, Exit::Unproven, Exit::Success};
    return *std::ranges::find_first_of(kWorstFirst, outcomes);
}

} // namespace chessplan::app
