#pragma once

#include "core/kind/kind_list.hpp"

namespace chessplan::swapping {

/// The most knights, of both colours together, that a puzzle may have.
constexpr int kMaxKnights = 10'000;

/// The puzzle's own goal, or else the board with its colours traded.
Board goalOf(const Puzzle& puzzle);

} // namespace chessplan::swapping
