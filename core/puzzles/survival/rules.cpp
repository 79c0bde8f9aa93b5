#include "core/puzzles/survival/rules.hpp"

#include "core/base/text.hpp"

namespace chessplan::survival {
namespace {

constexpr std::int64_t kMostMoves = 1'000'000;
constexpr std::int64_t kMostAreaTimesMoves = 4'000'000'000;

std::optional<Message> findSurvivalProblem(const Puzzle& puzzle) {
    if (puzzle.board.count(Item::Knight) == 0) {
        return "Add a knight to send wandering.";
    }
    const Size size = puzzle.board.size();
    if (const std::int64_t most = kMostAreaTimesMoves / size.area(); puzzle.option(kMovesKey) > most) {
        return Message("On a {} board, \"{}\" can be at most {}.", nameOf(size), kMovesKey, grouped(most));
    }
    return std::nullopt;
}

Message describeTask(const Puzzle& puzzle) {
    return {"The knight makes {} at random. Find the chance that it is still on the board.",
            counted(puzzle.option(kMovesKey), "move")};
}

bool hasMadeAllMoves(const Puzzle& puzzle, const Position& position) {
    return position.movesMade() >= puzzle.option(kMovesKey);
}

} // namespace

KindRules makeRules() {
    return {.id = "survival",
            .name = "Knight's survival",
            .task = describeTask,
            .items = {Item::Knight, Item::Wall},
            .hasOnePiece = true,
            .options = {{kMovesKey, "Moves", OptionSpec::Type::Number, kMostMoves, 10}},
            .objective = Objective::None,
            .findProblem = findSurvivalProblem,
            .isComplete = hasMadeAllMoves,
            .look = {.style = PlanStyle::None, .ranksPlans = false}};
}

} // namespace chessplan::survival
