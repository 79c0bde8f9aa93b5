#pragma once

#include "core/kind/kind.hpp"
#include "core/puzzles/tour/problem.hpp"

namespace chessplan::tour {

/// The routes of a problem that has one. A closed tour counts in each direction. Nothing when the budget runs out.
std::optional<PlanCount> countTours(const TourProblem& problem, Budget& budget);

} // namespace chessplan::tour
