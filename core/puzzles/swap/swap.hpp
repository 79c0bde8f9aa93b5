#pragma once

#include "core/kind/kind.hpp"
#include "core/puzzles/swap/rules.hpp"

namespace chessplan {
namespace swapping {

Solution solvePuzzle(const Puzzle& puzzle, Budget& budget, const Progress& progress, const Lead* lead = nullptr);
std::optional<JsonText> certifyAnswer(const Puzzle& puzzle, const Solution& solution, Budget& budget);
std::optional<PlanCount> countPlans(const Puzzle& puzzle, const Solution& best, Budget& budget);
/// Best plans that differ in more than how the knights take turns.
PlanList listPlans(const Puzzle& puzzle, const Solution& best, std::size_t most, Budget& budget);
bool tellMethod(Story& story, Budget& budget);
void tellProof(Story& story, Budget& budget);
/// The board untangled into its graph of knight moves, with the goal squares shaded.
OverlaySpec graphOverlay();

} // namespace swapping

/// The fewest moves from start to goal if that is at most `limit`, and otherwise nothing. The boards have the same
/// size and walls. Meant for small boards or limits: it cannot be stopped, and throws std::bad_alloc should its
/// search pass the default memory cap.
std::optional<int> fewestSwapMoves(const Board& start, const Board& goal, int limit);

} // namespace chessplan
