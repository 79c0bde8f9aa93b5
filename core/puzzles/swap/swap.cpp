#include "core/puzzles/swap/swap.hpp"

#include "core/puzzles/swap/generator.hpp"
#include "core/puzzles/swap/graph_overlay.hpp"
#include "core/puzzles/swap/obstacles.hpp"
#include "core/puzzles/swap/search.hpp"
#include "core/puzzles/swap/solver.hpp"
#include "core/text/text.hpp"

#include <fmt/core.h>
#include <stdexcept>

namespace chessplan {
namespace {

Board withColoursTraded(const Board& board) {
    Board goal = board;
    for (const Square square : board.pieces()) {
        goal.put(square, board.at(square) == Item::Knight ? Item::BlackKnight : Item::Knight);
    }
    return goal;
}

Board swapGoalOf(const Puzzle& puzzle) {
    return puzzle.goal ? *puzzle.goal : withColoursTraded(puzzle.board);
}

std::string swapTask(const Puzzle& puzzle) {
    return !puzzle.goal || *puzzle.goal == withColoursTraded(puzzle.board)
               ? "Make the white and black knights trade places in the fewest moves."
               : "Bring the knights to the goal in the fewest moves.";
}

std::optional<std::string> findGoalProblem(const Board& board, const Board& goal) {
    if (goal.size() != board.size()) {
        return fmt::format("Make the goal {}, as the board is: it is {}.", nameOf(board.size()), nameOf(goal.size()));
    }
    for (int index = 0; index < board.size().area(); ++index) {
        const Square square = board.size().square(index);
        const Item item = goal.topItem(square);
        if (item == Item::King || item == Item::Pawn || item == Item::Target) {
            return fmt::format("Remove the {0} on {1} from the goal: a swap puzzle has no {0}s.", nameOf(item),
                               nameOf(square));
        }
        if (board.isOpen(square) != goal.isOpen(square)) {
            return fmt::format("Give the goal the same walls as the board: they differ on {}.", nameOf(square));
        }
    }
    return std::nullopt;
}

std::optional<std::string> findSwapProblem(const Puzzle& puzzle) {
    const int knights = puzzle.board.count(Item::Knight) + puzzle.board.count(Item::BlackKnight);
    if (knights == 0) {
        return "Add white and black knights to swap.";
    }
    if (knights > kMaxSwapKnights) {
        return fmt::format("A swap puzzle takes at most {} knights, and this board has {}.", grouped(kMaxSwapKnights),
                           grouped(knights));
    }
    return puzzle.goal ? findGoalProblem(puzzle.board, *puzzle.goal) : std::nullopt;
}

} // namespace

PuzzleKind swapKind() {
    return {.id = "swap",
            .name = "Swap the knights",
            .task = swapTask,
            .items = {Item::Knight, Item::BlackKnight, Item::Wall},
            .defaultGoal = withColoursTraded,
            .isImpliedBy =
                [](const Board& board) {
                    return board.count(Item::Knight) > 0 && board.count(Item::BlackKnight) > 0 &&
                           board.count(Item::King) == 0 && board.count(Item::Pawn) == 0 && !board.target();
                },
            .findProblem = findSwapProblem,
            .isComplete = [](const Puzzle& puzzle,
                             const Position& position) { return position.board() == swapGoalOf(puzzle); },
            .solve =
                [](const Puzzle& puzzle, Budget& budget, const Progress& progress) {
                    return swapping::solve(puzzle.board, swapGoalOf(puzzle), budget, progress);
                },
            .generator = &swapGenerator(),
            .overlays = {swapping::graphOverlay(), distanceOverlay()}};
}

std::optional<int> fewestSwapMoves(const Board& start, const Board& goal, int limit) {
    Budget budget;
    int moves = 0;
    for (const swapping::Region& region : swapping::unfinishedRegions(start, goal, budget)) {
        if (swapping::findObstacle(region, budget)) {
            return std::nullopt;
        }
        const std::optional<swapping::Route> route = swapping::shortestRoute(region, limit - moves, budget);
        if (budget.shortage() != Budget::Shortage::None) {
            throw std::length_error("the search for the fewest moves passed the memory cap");
        }
        if (!route) {
            return std::nullopt;
        }
        moves += static_cast<int>(route->size());
    }
    return moves <= limit ? std::optional(moves) : std::nullopt;
}

} // namespace chessplan
