#pragma once

#include "core/puzzles/capture/search/primal_heuristic.hpp"
#include "core/puzzles/capture/search/proof_log.hpp"

#include <functional>

namespace chessplan::capture {

/// Raises the incumbent's bound and lowers its cost until it is settled or the budget runs out. It must have routes.
/// Calls `heartbeat` often, on this thread. Returns the number of cases closed.
/// Each time that it raises the bound, `steps` gets the reason.
std::int64_t branchAndCut(const Problem& problem, const Neighbours& neighbours, Incumbent& incumbent,
                          PrimalHeuristic& heuristic, const std::function<void()>& heartbeat, Budget& budget,
                          Steps* steps = nullptr);

} // namespace chessplan::capture
