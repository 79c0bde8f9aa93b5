#pragma once

#include "core/solve/registry.hpp"

namespace chessplan {

/// One sentence that says why the puzzle cannot be solved as it stands, or nothing when it can.
std::optional<std::string> findProblem(const Puzzle& puzzle);

/// Solves a puzzle of any kind. Every plan that comes out, through `progress` too, has been replayed by the rules.
/// An answer that Puzzle::plan refutes comes out unproven, with Solution::refutation.
/// Throws std::invalid_argument with findProblem()'s sentence, and std::logic_error should a solver break the rules.
Solution solve(const Puzzle& puzzle, Budget& budget, const Progress& progress = {});

/// As solve(), from a position that legal moves led to. Counts and plan cover only the moves still to make.
Solution solveFrom(const Puzzle& puzzle, const Position& position, Budget& budget);

/// The answer in a few words: "20 moves", "Impossible", "First player wins".
std::string headline(const PuzzleKind& kind, const Solution& solution);

} // namespace chessplan
