#pragma once

#include "core/base/budget.hpp"
#include "core/puzzles/capture/relaxed/incumbent.hpp"
#include "core/puzzles/capture/search/proof_log.hpp"

#include <functional>

namespace chessplan::capture {

struct RelaxationRequest {
    /// What the caller has proven already. Any routes that cost no more end the search, optimal or not.
    std::int64_t knownBound = 0;
    /// The search ends once the bound reaches this.
    std::int64_t cutoff = kEndless;
    /// Routes to start from, if not empty. They hold every pawn once, but may have impossible edges.
    Routes hint;
    /// Off, every problem goes to branch-and-cut, with no table, forest bound or polishing before it.
    bool usesFirstPass = true;
    /// Called often, on the caller's thread, once there are routes. False ends the search.
    std::function<bool(const Incumbent&)> heartbeat;
    bool keepsSteps = false;
};

struct Relaxation {
    /// What gave the bound.
    enum class Proof { Given, OneMoveEach, HeldKarp, Forest, LinearProgram };

    /// The best found. When there are none, the cost is kEndless.
    Routes routes;
    std::int64_t cost = kEndless;
    /// kEndless when some pawn is out of every piece's reach.
    std::int64_t bound = 0;
    Proof proof = Proof::Given;
    /// The cases that the linear program was split into.
    std::int64_t cases = 0;
    /// If asked for, unless they are too many or spare pieces were dropped.
    Steps steps;
};

/// Finds optimal routes, unless the bound reaches the cutoff or the budget runs out first.
Relaxation solveRelaxation(const Problem& problem, const RelaxationRequest& request, Budget& budget);
/// The same for a solvable problem, without dropping spare pieces.
Relaxation solveWithAllPieces(const Problem& problem, const RelaxationRequest& request, Budget& budget);

} // namespace chessplan::capture
