#pragma once

#include "core/contest/runner.hpp"

namespace chessplan {

/// Makes a failing trial smaller, while it fails in the same way. It drops queries from the input, and then swaps each
/// for the lightest one that will do, from the pool and from its own variations. With every query in the pool that is
/// the lightest there is. False if it was stopped or reached its limits. `onRun` hears of each run.
bool shrink(Trial& failure, Runner runner, std::span<const Puzzle> pool, const std::function<void()>& onRun);

} // namespace chessplan
