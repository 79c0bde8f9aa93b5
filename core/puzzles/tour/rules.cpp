#include "core/puzzles/tour/rules.hpp"

namespace chessplan::tour {
namespace {

bool isTourComplete(const Puzzle& puzzle, const Position& position) {
    if (wantsClosed(puzzle)) {
        return position.unvisitedCount() == 0 && position.movesMade() > 0 &&
               isPiece(position.board().at(*position.origin()));
    }
    // A lone square with no piece on it is toured by starting there.
    return position.unvisitedCount() == (position.origin() ? 0 : 1);
}

Message describeTask(const Puzzle& puzzle) {
    const std::optional<Square> start = pieceOn(puzzle.board);
    return {"Start {} and visit every open square once with the {}{}.",
            start ? Message("on {}", nameOf(*start)) : "anywhere", puzzle.board.nameOf(touringPiece(puzzle)),
            wantsClosed(puzzle) ? ", then hop back to the start" : ""};
}

Rules rulesOfTour(const Puzzle& puzzle) {
    return {.visitsOnce = true, .returnsToStart = wantsClosed(puzzle), .piece = touringPiece(puzzle)};
}

std::optional<Message> findNoSquare(const Puzzle& puzzle) {
    if (puzzle.board.openCount() == 0) {
        return "Remove a wall: a tour needs at least one open square.";
    }
    return std::nullopt;
}

} // namespace

KindRules makeRules() {
    return {.id = "tour",
            .name = "Tour",
            .task = describeTask,
            .items = {Item::Knight, Item::King, Item::Wall},
            .pieceRange = PieceRange::Leapers,
            .namesPiece = true,
            .hasOnePiece = true,
            .options = {{.key = "closed", .label = "Closed"}},
            .objective = Objective::Finish,
            .rules = rulesOfTour,
            .findProblem = findNoSquare,
            .isComplete = isTourComplete,
            .look = {.style = PlanStyle::NumberedSquares,
                     .ranksPlans = false,
                     .emptyBoardPrompt = "Click any square to start on, and then where the piece goes."}};
}

} // namespace chessplan::tour
