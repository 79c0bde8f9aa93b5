#pragma once

#include "core/kind/kind.hpp"

namespace chessplan::capture {

/// The hook KindSolver::count. See docs/methods/counting-captures.md.
std::optional<PlanCount> countPlans(const Puzzle& puzzle, const Solution& best, Budget& budget);
/// The hook KindSolver::list: one plan for each order of capture.
PlanList listOrders(const Puzzle& puzzle, const Solution& best, std::size_t most, Budget& budget);
/// A legal plan of at most so many moves that makes just these captures. Each is a move from the piece's start to the
/// pawn, and each piece's are in order. Nothing if there is none, or no budget.
std::optional<Plan> playOrder(const Board& board, const Plan& order, int moves, Budget& budget);

} // namespace chessplan::capture
