#include "core/puzzles/tour/tour.hpp"

namespace chessplan {

PuzzleKind tourKind() {
    return {.id = "tour",
            .name = "Knight's tour",
            .task = [](const Puzzle&) { return std::string("Visit every open square once."); },
            .items = {Item::Knight, Item::Wall},
            .hasOnePiece = true,
            .options = {{.key = "closed", .label = "Closed"}},
            .objective = Objective::Finish,
            .rules =
                [](const Puzzle& puzzle) {
                    return Rules{.visitsOnce = true, .returnsToStart = puzzle.option("closed") != 0};
                },
            .solve = [](const Puzzle&, Budget&, const Progress&) { return Solution{}; }};
}

} // namespace chessplan
