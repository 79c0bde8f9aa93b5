#include "core/puzzles/capture/capture.hpp"

#include "core/puzzles/capture/generator.hpp"
#include "core/puzzles/capture/shares_overlay.hpp"
#include "core/puzzles/capture/solver.hpp"
#include "core/text/text.hpp"

#include <fmt/core.h>

namespace chessplan {
namespace {

std::optional<std::string> findCaptureProblem(const Puzzle& puzzle) {
    const int pawns = puzzle.board.count(Item::Pawn);
    if (pawns <= capture::kMaxPawns) {
        return std::nullopt;
    }
    return fmt::format("A capture puzzle takes at most {} pawns, and this board has {}: remove {}.",
                       grouped(capture::kMaxPawns), grouped(pawns), grouped(pawns - capture::kMaxPawns));
}

Solution solveCapture(const Puzzle& puzzle, Budget& budget, const Progress& progress) {
    return capture::solveBoard(puzzle.board, budget, progress);
}

} // namespace

PuzzleKind captureKind() {
    return {
        .id = "capture",
        .name = "Capture all pawns",
        .task = [](const Puzzle&) { return std::string("Capture every pawn in the fewest moves."); },
        .items = {Item::King, Item::Knight, Item::Pawn, Item::Wall},
        .isImpliedBy = [](const Board& board) { return board.count(Item::Pawn) > 0; },
        .findProblem = findCaptureProblem,
        .isComplete = [](const Puzzle&, const Position& position) { return position.board().count(Item::Pawn) == 0; },
        .solve = solveCapture,
        .generator = &captureGenerator(),
        .overlays = {capture::sharesOverlay(), distanceOverlay()}};
}

} // namespace chessplan
