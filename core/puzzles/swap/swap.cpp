#include "core/puzzles/swap/swap.hpp"

#include "core/kind/recipe.hpp"

namespace chessplan {
namespace {

std::optional<Message> refuseSwap(const Recipe& recipe) {
    if (recipe.pieceCount() == 0) {
        return "A swap puzzle needs at least one knight of each colour.";
    }
    if (2 * recipe.pieceCount() + recipe.walls == recipe.size.area()) {
        return "A swap puzzle needs an empty square to move to.";
    }
    if (recipe.moves && *recipe.moves < 2 * recipe.pieceCount()) {
        return Message("Every knight must move, so the par is at least {}.", 2 * recipe.pieceCount());
    }
    if (recipe.moves && *recipe.moves % 2 != 0) {
        return "The par of a swap is even: every move changes a square's colour, and the same squares end up filled.";
    }
    return std::nullopt;
}

} // namespace

KindSolver swapping::makeSolver() {
    static const GeneratorSpec generator{
        .presets = {{{.size = {4, 3}, .pieces = {{Item::Knight, 1}}, .moves = 6},
                     {.size = {4, 4}, .pieces = {{Item::Knight, 2}}, .walls = 3, .moves = 12},
                     {.size = {4, 4}, .pieces = {{Item::Knight, 2}}, .walls = 5, .moves = 22}}},
        .refuse = refuseSwap,
        .workPerCandidate = 20'000'000};
    return {.solve = [](const Puzzle& puzzle, Budget& budget,
                        const Progress& progress) { return solvePuzzle(puzzle, budget, progress); },
            .solveWithLead = [](const Puzzle& puzzle, const Lead& lead,
                                Budget& budget) { return solvePuzzle(puzzle, budget, {}, &lead); },
            .certify = certifyAnswer,
            .count = countPlans,
            .list = listPlans,
            .tellMethod = tellMethod,
            .tellProof = tellProof,
            .generator = &generator,
            .overlays = {graphOverlay(), distanceOverlay()}};
}

} // namespace chessplan
