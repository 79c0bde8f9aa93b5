#include "app/cli/answer.hpp"
#include "app/cli/console.hpp"
#include "app/cli/source.hpp"

namespace chessplan::cli {
namespace {

/// What the question gives, with a refusal as an error in the file.
template <typename Question>
auto ask(const char* label, const SolveArguments& arguments, const ReadResult& source, const Question& question) {
    try {
        return interactively(label, arguments.solver.limits,
                             [&](Budget& budget, const StatusLine&) { return question(budget); });
    } catch (const Refusal& refusal) {
        throw InputError(source.boardLine, refusal.message);
    }
}

std::string censusForPeople(const Puzzle& puzzle, const Census& census) {
    std::string text =
        standingOf(puzzle, census.best) + (census.best.status == Status::Unproven ? ", not proven.\n" : ".\n");
    if (!census.count) {
        return text + "The count is unproven: time or memory ran out, or it was stopped.\n";
    }
    text += fmt::format("Best plans: {}\n", census.count->plans);
    return text + (kindOf(puzzle).countsOrders ? fmt::format("Orders of capture: {}\n", census.count->orders) : "");
}

std::string valuesForPeople(const Puzzle& puzzle, const Board& board, MoveValues values) {
    std::ranges::stable_sort(values.moves, {},
                             [](const MoveValue& value) { return std::pair(value.status, value.left); });
    std::string text = fmt::format("From here: {}{}.\n", standingOf(puzzle, values.best),
                                   values.best.status == Status::Unproven ? ", not proven" : "");
    for (const MoveValue& value : values.moves) {
        const auto& [move, status, left] = value;
        const std::int64_t loss = values.lossOf(value).value_or(-1);
        text += fmt::format("  {:<10} {}{}\n",
                            symbolOf(board.at(move.from)) + notationOf(move, board.at(move.to) == Item::Pawn),
                            left                           ? fmt::format("{} left", *left)
                            : status == Status::Impossible ? "dead end"
                                                           : "unproven",
                            loss < 0    ? ""
                            : loss == 0 ? ", best"
                                        : fmt::format(", +{}", loss));
    }
    return text;
}

} // namespace

Exit runCount(const SolveArguments& arguments) {
    return withOnePuzzle(arguments, [&](const ReadResult& source) {
        const Puzzle& puzzle = source.puzzle;
        const Census census =
            ask("Counting", arguments, source, [&](Budget& budget) { return countPlans(puzzle, budget); });
        print(arguments.solver.printsJson ? censusAsJson(puzzle, census, source.warnings)
                                          : censusForPeople(puzzle, census));
        return census.count || census.best.refutation ? app::exitFor(census.best) : Exit::Unproven;
    });
}

Exit runMoves(const SolveArguments& arguments) {
    return withOnePuzzle(arguments, [&](const ReadResult& source) {
        const Puzzle& puzzle = source.puzzle;
        Position position = kindOf(puzzle).start(puzzle);
        if (const std::optional<IllegalMove> illegal = replay(position, puzzle.plan)) {
            throw InputError(source.planLine, Message("the plan is illegal at {}", illegal->message()));
        }
        const MoveValues values = ask("Valuing moves", arguments, source,
                                      [&](Budget& budget) { return valueMoves(puzzle, position, budget); });
        print(arguments.solver.printsJson ? valuesAsJson(values, source.warnings)
                                          : valuesForPeople(puzzle, position.board(), values));
        const bool isSettled = std::ranges::count(values.moves, Status::Unproven, &MoveValue::status) == 0;
        return isSettled || values.best.refutation ? app::exitFor(values.best) : Exit::Unproven;
    });
}

} // namespace chessplan::cli
