#include "core/puzzles/swap/rules.hpp"

#include "core/base/text.hpp"

namespace chessplan::swapping {
namespace {

Board withColoursTraded(const Board& board) {
    Board goal = board;
    for (const Square square : board.pieces()) {
        goal.put(square, board.at(square) == Item::Knight ? Item::BlackKnight : Item::Knight);
    }
    return goal;
}

Message describeTask(const Puzzle& puzzle) {
    return !puzzle.goal || *puzzle.goal == withColoursTraded(puzzle.board)
               ? "Make the white and black knights trade places in the fewest moves."
               : "Bring the knights to the goal in the fewest moves.";
}

bool isForeign(Item item) {
    return item != Item::Empty && item != Item::Wall && item != Item::Knight && item != Item::BlackKnight;
}

bool hasOnlyBothColours(const Board& board) {
    return board.count(Item::Knight) > 0 && board.count(Item::BlackKnight) > 0 && !board.target() &&
           std::ranges::none_of(board.items(), isForeign);
}

std::optional<Message> findGoalProblem(const Board& board, const Board& goal) {
    if (goal.size() != board.size()) {
        return Message("Make the goal {}, as the board is: it is {}.", nameOf(board.size()), nameOf(goal.size()));
    }
    for (int index = 0; index < board.size().area(); ++index) {
        const Square square = board.size().square(index);
        if (const Item item = goal.topItem(square); isForeign(item)) {
            return Message("Remove the {0} on {1} from the goal: a swap puzzle has no {0}s.", goal.nameOf(item),
                           nameOf(square));
        }
        if (board.isOpen(square) != goal.isOpen(square)) {
            return Message("Give the goal the same walls as the board: they differ on {}.", nameOf(square));
        }
    }
    return std::nullopt;
}

std::optional<Message> findSwapProblem(const Puzzle& puzzle) {
    const int knights = puzzle.board.count(Item::Knight) + puzzle.board.count(Item::BlackKnight);
    if (knights == 0) {
        return "Add white and black knights to swap.";
    }
    if (knights > kMaxKnights) {
        return Message("A swap puzzle takes at most {} knights, and this board has {}.", grouped(kMaxKnights),
                       grouped(knights));
    }
    return puzzle.goal ? findGoalProblem(puzzle.board, *puzzle.goal) : std::nullopt;
}

} // namespace

Board goalOf(const Puzzle& puzzle) {
    return puzzle.goal ? *puzzle.goal : withColoursTraded(puzzle.board);
}

KindRules makeRules() {
    return {
        .id = "swap",
        .name = "Swap the knights",
        .task = describeTask,
        .items = {Item::Knight, Item::BlackKnight, Item::Wall},
        .defaultGoal = withColoursTraded,
        .isImpliedBy = hasOnlyBothColours,
        .findProblem = findSwapProblem,
        .isComplete = [](const Puzzle& puzzle, const Position& position) { return position.board() == goalOf(puzzle); },
        .look = {.hasGoalBoard = true, .printsRoutes = false}};
}

} // namespace chessplan::swapping
