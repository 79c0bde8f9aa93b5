#include "core/puzzles/survival/rules.hpp"

#include "core/base/text.hpp"

namespace chessplan::survival {
namespace {

constexpr std::int64_t kMostMoves = 1'000'000;
constexpr double kMostAreaTimesMoves = 4e9;

std::optional<Message> findSurvivalProblem(const Puzzle& puzzle) {
    if (puzzle.board.pieces().empty()) {
        return "Add a piece to send wandering.";
    }
    const Size size = puzzle.board.size();
    const std::size_t steps = puzzle.board.movesOf(wandererOn(puzzle.board)).steps().size();
    const auto most = static_cast<std::int64_t>(kMostAreaTimesMoves / (size.area() * workFactor(steps)));
    if (puzzle.option(kMovesKey) > most) {
        return Message("On a {} board{}, \"{}\" can be at most {}.", nameOf(size),
                       workFactor(steps) > 1 ? Message(", for a piece with {} steps", steps) : "", kMovesKey,
                       grouped(most));
    }
    return std::nullopt;
}

Message describeTask(const Puzzle& puzzle) {
    return {"The {} makes {} at random. Find the chance that it is still on the board.",
            puzzle.board.pieces().empty() ? "piece" : puzzle.board.nameOf(wandererOn(puzzle.board)),
            counted(puzzle.option(kMovesKey), "move")};
}

bool hasMadeAllMoves(const Puzzle& puzzle, const Position& position) {
    return position.movesMade() >= puzzle.option(kMovesKey);
}

} // namespace

KindRules makeRules() {
    return {.id = "survival",
            .name = "Survival",
            .task = describeTask,
            .items = {Item::Knight, Item::King, Item::Wall},
            .pieceRange = PieceRange::Leapers,
            .hasOnePiece = true,
            .options = {{kMovesKey, "Moves", OptionSpec::Type::Number, kMostMoves, 10}},
            .objective = Objective::None,
            .findProblem = findSurvivalProblem,
            .isComplete = hasMadeAllMoves,
            .look = {.style = PlanStyle::None, .ranksPlans = false}};
}

} // namespace chessplan::survival
