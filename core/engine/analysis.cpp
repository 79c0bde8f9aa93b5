#include "core/engine/analysis.hpp"

#include "core/engine/refutation.hpp"

namespace chessplan {

Census countPlans(const Puzzle& puzzle, Budget& budget) {
    const PuzzleKind& kind = kindOf(puzzle);
    if (!kind.count) {
        throw Refusal({"a {} puzzle has no plans to count", kind.word()});
    }
    Census census{solve(puzzle, budget)};
    if (census.best.status == Status::Impossible) {
        census.count.emplace();
    } else if (census.best.status == Status::Solved) {
        budget.attempt([&] { census.count = kind.count(puzzle, census.best, budget); });
    }
    return census;
}

MoveValues valueMoves(const Puzzle& puzzle, const Position& position, Budget& budget, std::optional<Square> only) {
    const PuzzleKind& kind = kindOf(puzzle);
    if (kind.objective != Objective::FewestMoves) {
        throw Refusal({"a {} puzzle does not ask for the fewest moves, so its moves have no values", kind.word()});
    }
    const Puzzle here{
        .kind = puzzle.kind, .board = position.board(), .goal = kind.goalOf(puzzle), .options = puzzle.options};
    const Position start = kind.start(here);
    MoveValues values;
    for (const Square piece : only ? std::vector{*only} : here.board.pieces()) {
        for (const Move move : start.legalMovesFrom(piece)) {
            values.moves.push_back({move});
        }
    }
    values.best = solve(here, budget);
    const auto settle = [&](MoveValue& value, Budget& turn) {
        // A plan after the move would be a plan from here.
        if (values.best.status == Status::Impossible) {
            value.status = Status::Impossible;
            return;
        }
        Position after = start;
        after.play(value.move);
        const Solution rest = solveFrom(
            here, after, turn,
            values.best.status == Status::Solved ? std::optional(Lead{values.best.moves, {value.move}}) : std::nullopt);
        value = {value.move, rest.status, rest.status == Status::Solved ? rest.count() : std::nullopt};
        if (std::optional<Solution> refuted = Audit().note(kind, values.best, {&value.move, 1}, rest)) {
            values.best = std::move(*refuted);
        }
    };
    // In ever longer turns, so that one hard move does not cost the others their values.
    const auto isOpen = [](const MoveValue& value) { return value.status == Status::Unproven; };
    bool needsMoreWork = true;
    for (std::uint64_t work = 2 * budget.spent() + 1'000'000; needsMoreWork; work *= 8) {
        needsMoreWork = false;
        for (MoveValue& value : values.moves) {
            if (isOpen(value) && !values.best.refutation && !budget.isExhausted()) {
                const auto turn = [&](Budget& part) { part.attempt([&] { settle(value, part); }); };
                needsMoreWork = budget.lend(work, turn) == Budget::Shortage::Work || needsMoreWork;
            }
        }
    }
    for (MoveValue& value : values.moves) {
        value = values.best.refutation ? MoveValue{value.move} : value;
    }
    return values;
}

} // namespace chessplan
