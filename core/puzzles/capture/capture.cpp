#include "core/puzzles/capture/capture.hpp"

#include "core/puzzles/capture/solver.hpp"

namespace chessplan {

PuzzleKind captureKind() {
    return {
        .id = "capture",
        .name = "Capture all pawns",
        .task = [](const Puzzle&) { return std::string("Capture every pawn in the fewest moves."); },
        .items = {Item::King, Item::Knight, Item::Pawn, Item::Wall},
        .isImpliedBy = [](const Board& board) { return board.count(Item::Pawn) > 0; },
        .isComplete = [](const Puzzle&, const Position& position) { return position.board().count(Item::Pawn) == 0; },
        .solve = [](const Puzzle& puzzle, Budget& budget,
                    const Progress&) { return capture::solveBoard(puzzle.board, budget); },
        .overlays = {distanceOverlay()}};
}

} // namespace chessplan
