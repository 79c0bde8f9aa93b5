#pragma once

#include "core/kind/solution.hpp"

namespace chessplan::app {

enum class Exit { Success = 0, DifferenceFound = 1, BadInput = 2, Unproven = 3, Bug = 70, Interrupted = 130 };

inline Exit exitFor(const Solution& solution) {
    return solution.refutation ? Exit::Bug : solution.status == Status::Unproven ? Exit::Unproven : Exit::Success;
}

} // namespace chessplan::app
