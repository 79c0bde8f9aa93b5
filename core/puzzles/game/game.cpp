#include "core/puzzles/game/game.hpp"

namespace chessplan {

PuzzleKind gameKind() {
    return {.id = "game",
            .name = "Two-player game",
            .task = [](const Puzzle&) { return std::string("Take turns moving the knight. Who cannot move loses."); },
            .items = {Item::Knight, Item::Wall},
            .hasOnePiece = true,
            .objective = Objective::Win,
            .solve = [](const Puzzle&, Budget&, const Progress&) { return Solution{}; }};
}

} // namespace chessplan
