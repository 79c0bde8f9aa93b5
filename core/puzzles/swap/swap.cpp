#include "core/puzzles/swap/swap.hpp"

namespace chessplan {

PuzzleKind swapKind() {
    return {.id = "swap",
            .name = "Swap the knights",
            .task = [](const Puzzle&) { return std::string("Bring the knights to the goal in the fewest moves."); },
            .items = {Item::Knight, Item::BlackKnight, Item::Wall},
            .isImpliedBy =
                [](const Board& board) {
                    return board.count(Item::Knight) > 0 && board.count(Item::BlackKnight) > 0 &&
                           board.count(Item::King) == 0 && board.count(Item::Pawn) == 0 && !board.target();
                },
            .solve = [](const Puzzle&, Budget&, const Progress&) { return Solution{}; }};
}

} // namespace chessplan
