#include "core/puzzles/hop/hop.hpp"

namespace chessplan {

PuzzleKind hopKind() {
    return {.id = "hop",
            .name = "Hop to a target",
            .task = [](const Puzzle&) { return std::string("Reach the target in the fewest moves."); },
            .items = {Item::Knight, Item::King, Item::Target, Item::Wall},
            .hasOnePiece = true,
            .isImpliedBy = [](const Board& board) { return board.target().has_value(); },
            .solve = [](const Puzzle&, Budget&, const Progress&) { return Solution{}; }};
}

} // namespace chessplan
