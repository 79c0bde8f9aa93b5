#include "core/kind/kind.hpp"
#include "core/puzzles/capture/generator.hpp"
#include "core/puzzles/capture/shares_overlay.hpp"
#include "core/puzzles/capture/solver.hpp"

namespace chessplan::capture {

KindSolver makeSolver() {
    return {.solve = [](const Puzzle& puzzle, Budget& budget,
                        const Progress& progress) { return solveBoard(puzzle.board, budget, progress); },
            .generator = &captureGenerator(),
            .overlays = {sharesOverlay(), distanceOverlay()}};
}

} // namespace chessplan::capture
