#pragma once

#include "core/board/replay.hpp"
#include "core/engine/refutation.hpp"
#include "core/engine/solver.hpp"

namespace chessplan {

/// Whether the best result is still within reach. In a game: whether the same player still wins.
enum class Outlook { OnTrack, OffTrack, Unsure };

struct Verdict {
    Outlook outlook = Outlook::Unsure;
    /// The best way on that was found; its first move is the hint.
    Solution rest;
    /// Those that were judged.
    Plan moves;
};

/// Judges the position after some legal moves. `best` is the solution of the whole puzzle; once that is refuted, no
/// verdict is proven. Show a verdict only after an Audit has noted it. An `earlier` verdict on the same puzzle may save
/// work.
Verdict judgeMoves(const Puzzle& puzzle, const Solution& best, std::span<const Move> moves, Budget& budget,
                   const Verdict* earlier = nullptr);

struct WastedMove {
    /// The first move after which the best result is out of reach, counted from 1.
    std::optional<int> number;
    /// False when the budget ran out first. An earlier move may then be the first wasted one.
    bool isProven = true;
    /// What is left of `best`, if the search came upon a plan that refutes a proof. No move is then named.
    std::optional<Solution> refuted;
};

/// The moves must be legal. A puzzle with no solution has no wasted move.
WastedMove findFirstWasted(const Puzzle& puzzle, const Solution& best, std::span<const Move> moves, Budget& budget);

struct Review {
    std::optional<IllegalMove> illegal;
    /// Legal, and it finishes the puzzle.
    bool isComplete = false;
    /// The number of moves given, legal or not.
    int length = 0;
    Solution best;
    /// Among the moves before any illegal one.
    WastedMove firstWasted;
};

/// Marks Puzzle::plan. Throws std::invalid_argument when the puzzle has a problem or is of a kind that nobody plays.
Review reviewPlan(const Puzzle& puzzle, Budget& budget);
/// As above, with its solution at hand.
Review reviewPlan(const Puzzle& puzzle, Solution best, Budget& budget);

/// Who wins the whole game, given who wins counting from the position after this many moves.
Winner winnerOfGame(Winner fromPosition, std::size_t movesMade);

} // namespace chessplan
