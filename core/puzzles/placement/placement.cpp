#include "core/puzzles/placement/placement.hpp"

namespace chessplan {

PuzzleKind placementKind() {
    return {
        .id = "placement",
        .name = "Place the most knights",
        .task =
            [](const Puzzle&) { return std::string("Place as many knights as you can, with none attacking another."); },
        .unit = "knight",
        .items = {Item::Wall},
        .objective = Objective::MostMoves,
        .rules = [](const Puzzle&) { return Rules{.placesKnights = true}; },
        .solve = [](const Puzzle&, Budget&, const Progress&) { return Solution{}; }};
}

} // namespace chessplan
