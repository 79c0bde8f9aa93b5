#pragma once

#include "core/puzzles/capture/findings.hpp"

namespace chessplan::capture {

struct SolverOptions {
    /// Off, branch-and-cut does all the work of the first bound. The answers are the same; tests compare them.
    bool usesFirstPass = true;
};

/// Gives the findings a legal plan, however long, or the proof that there is none. Quick on all but jammed boards.
void findAnyPlan(const Scene& scene, Findings& findings, Budget& budget);

/// Improves the findings until they are final or the budget runs out. Every pawn must be within some piece's reach,
/// blocking aside. `heartbeat` is called often, on this thread.
void solveRegion(const Scene& scene, Findings& findings, SolverOptions options, const std::function<void()>& heartbeat,
                 Budget& budget);

} // namespace chessplan::capture
