#include "core/puzzles/survival/survival.hpp"

namespace chessplan {

PuzzleKind survivalKind() {
    return {
        .id = "survival",
        .name = "Knight's survival",
        .task = [](const Puzzle&) { return std::string("Find the chance that the knight stays on the board."); },
        .items = {Item::Knight, Item::Wall},
        .hasOnePiece = true,
        .options =
            {{.key = "moves", .label = "Moves", .type = OptionSpec::Type::Number, .maximum = 1000000, .initial = 10}},
        .objective = Objective::None,
        .solve = [](const Puzzle&, Budget&, const Progress&) { return Solution{}; }};
}

} // namespace chessplan
