#pragma once

#include "core/puzzles/capture/search/improver.hpp"

#include <functional>

namespace chessplan::capture {

/// Raises the standing's bound and lowers its cost until it is settled or the budget runs out. It must have routes.
/// Calls `heartbeat` often, on this thread. Returns the number of cases closed.
std::int64_t branchAndCut(const Problem& problem, const Neighbours& neighbours, Standing& standing, Improver& improver,
                          const std::function<void()>& heartbeat, Budget& budget);

} // namespace chessplan::capture
