#pragma once

#include "core/engine/kinds.hpp"

namespace chessplan {

/// Solves a puzzle of any kind. Every plan that comes out, through `progress` too, has been replayed by the rules.
/// An answer that Puzzle::plan refutes comes out unproven, with Solution::refutation.
/// Memory that the system refuses ends the budget, as its cap would: the answer is unproven, with the best plan.
/// Throws std::invalid_argument with findProblem()'s sentence, and std::logic_error should a solver break the rules.
Solution solve(const Puzzle& puzzle, Budget& budget, const Progress& progress = {});

/// As solve(), from a position that legal moves led to. Counts and plan cover only the moves still to make.
Solution solveFrom(const Puzzle& puzzle, const Position& position, Budget& budget,
                   const std::optional<Lead>& lead = {});

/// The answer in a few words: "20 moves", "Impossible", "First player wins".
Message headline(const Puzzle& puzzle, const Solution& solution);

} // namespace chessplan
