#include "core/puzzles/game/rules.hpp"

namespace chessplan::game {
namespace {

std::optional<Message> findMissingKnight(const Puzzle& puzzle) {
    if (puzzle.board.count(Item::Knight) == 0) {
        return "Add a knight for the players to move.";
    }
    return std::nullopt;
}

bool isStuck(const Puzzle& /*puzzle*/, const Position& position) {
    const std::vector<Square> knights = position.board().pieces();
    return !knights.empty() && position.legalMovesFrom(knights.front()).empty();
}

Message describeTask(const Puzzle& /*puzzle*/) {
    return "Take turns moving the knight: two squares left and one up or down, or two up and one left or right. "
           "Who cannot move loses. With best play, does the first player win or the second?";
}

} // namespace

KindRules makeRules() {
    return {.id = "game",
            .name = "Two-player game",
            .task = describeTask,
            .items = {Item::Knight, Item::Wall},
            .hasOnePiece = true,
            .objective = Objective::Win,
            .rules = [](const Puzzle&) { return Rules{.onlySteps = kSteps}; },
            .findProblem = findMissingKnight,
            .isComplete = isStuck,
            .look = {.hasTwoPlayers = true, .ranksPlans = false}};
}

} // namespace chessplan::game
