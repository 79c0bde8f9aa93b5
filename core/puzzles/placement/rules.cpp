#include "core/puzzles/placement/rules.hpp"

namespace chessplan::placement {
namespace {

bool isFull(const Puzzle& /*puzzle*/, const Position& position) {
    const Board& board = position.board();
    for (int rank = 0; rank < board.size().height; ++rank) {
        for (int file = 0; file < board.size().width; ++file) {
            if (isAvailable(board, {file, rank})) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

KindRules makeRules() {
    return {
        .id = "placement",
        .name = "Place the most knights",
        .task = [](const Puzzle&) { return Message("Place as many knights as you can, with none attacking another."); },
        .unit = "piece",
        .items = {Item::Wall},
        .objective = Objective::MostMoves,
        .rules = [](const Puzzle&) { return Rules{.placesPieces = true}; },
        .isComplete = isFull,
        .look = {.style = PlanStyle::Placements,
                 .prompt = "Click a square to put a knight down or take it off.",
                 .par = [](const Message& amount) { return Message("The maximum is {}.", amount); }}};
}

} // namespace chessplan::placement
