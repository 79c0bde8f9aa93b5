#pragma once

#include "core/puzzles/capture/findings.hpp"

namespace chessplan::capture {

/// Closes the gap between a legal plan and the relaxed optimum, of which `routes` are a solution, by finding better
/// plans and by raising the bound. It ends when the findings are final or the budget runs out.
void resolveBlocking(const Scene& scene, const Routes& routes, Findings& findings,
                     const std::function<void()>& heartbeat, Budget& budget);

} // namespace chessplan::capture
