#include "core/solve/solver.hpp"

#include "core/plan/refutation.hpp"
#include "core/plan/replay.hpp"
#include "core/text/text.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <stdexcept>

namespace chessplan {
namespace {

std::optional<std::string> findItemProblem(const PuzzleKind& kind, const Board& board) {
    for (const Item item : {Item::King, Item::Knight, Item::BlackKnight, Item::Pawn, Item::Wall, Item::Target}) {
        if (!kind.allows(item) && board.count(item) > 0) {
            return fmt::format("Remove the {0} on {1}: a {2} puzzle has no {0}s.", nameOf(item),
                               nameOf(board.squaresOf(item).front()), kind.id);
        }
    }
    if (kind.hasOnePiece) {
        if (const std::vector<Square> pieces = board.pieces(); pieces.size() > 1) {
            return fmt::format("A {} puzzle takes one piece, and this board has {}: remove the one on {}.", kind.id,
                               grouped(std::ssize(pieces)), nameOf(pieces.back()));
        }
    }
    return std::nullopt;
}

std::optional<std::string> findOptionProblem(const PuzzleKind& kind, const Puzzle& puzzle) {
    for (const OptionSpec& option : kind.options) {
        if (option.type == OptionSpec::Type::Number && !puzzle.options.contains(option.key)) {
            return fmt::format("A {} puzzle needs a number for \"{}\", such as \"{}: {}\".", kind.id, option.key,
                               option.key, option.initial);
        }
        if (const std::int64_t value = puzzle.option(option.key); value < 0 || value > option.maximum) {
            return fmt::format("\"{}\" must be from 0 to {}.", option.key, grouped(option.maximum));
        }
    }
    return std::nullopt;
}

void verify(const Puzzle& puzzle, Position position, const Solution& solution) {
    const std::optional<std::int64_t> count = solution.count();
    if (!count && !std::holds_alternative<Winner>(solution.value)) {
        return;
    }
    if (const std::optional<IllegalMove> illegal = replay(position, solution.moves)) {
        throw std::logic_error("the solver's plan is illegal: " + illegal->text());
    }
    const bool mustBeComplete = solution.status == Status::Solved || kindOf(puzzle).objective != Objective::MostMoves;
    if (mustBeComplete && !kindOf(puzzle).isComplete(puzzle, position)) {
        throw std::logic_error("the solver's plan does not finish the puzzle");
    }
    if (count && (*count != std::ssize(solution.moves) || solution.bound > count)) {
        throw std::logic_error("the solver's plan does not match its value and bound");
    }
}

std::string_view describe(Budget::Shortage shortage) {
    switch (shortage) {
    case Budget::Shortage::Stopped:
        return "The search was stopped before it had a proof.";
    case Budget::Shortage::Time:
        return "Time ran out before there was a proof.";
    case Budget::Shortage::Memory:
        return "The memory cap was reached before there was a proof.";
    case Budget::Shortage::Work:
    case Budget::Shortage::None:
        break;
    }
    return "The search ended before it had a proof.";
}

Solution finish(const Puzzle& puzzle, Position start, Solution solution, Budget& budget) {
    verify(puzzle, std::move(start), solution);
    if (solution.status == Status::Unproven && solution.reason.summary.empty()) {
        budget.isExhausted();
        solution.reason.summary = describe(budget.shortage());
    }
    return solution;
}

} // namespace

std::optional<std::string> findProblem(const Puzzle& puzzle) {
    const PuzzleKind& kind = kindOf(puzzle);
    if (auto problem = findItemProblem(kind, puzzle.board)) {
        return problem;
    }
    if (auto problem = findOptionProblem(kind, puzzle)) {
        return problem;
    }
    return kind.findProblem(puzzle);
}

Solution solve(const Puzzle& puzzle, Budget& budget, const Progress& progress) {
    const double began = budget.elapsedSeconds();
    if (const std::optional<std::string> problem = findProblem(puzzle)) {
        throw std::invalid_argument(*problem);
    }
    const PuzzleKind& kind = kindOf(puzzle);
    const std::optional<Plan> stored = finishedPart(puzzle, puzzle.plan);
    std::optional<Solution> refuted;
    const auto isRefuted = [&](const Solution& answer) {
        if (stored && !refuted) {
            refuted = refute(kind, answer, *stored);
        }
        return refuted.has_value();
    };
    Progress checkedProgress;
    if (progress) {
        checkedProgress = [&](const Solution& soFar) {
            verify(puzzle, kind.start(puzzle), soFar);
            progress(isRefuted(soFar) ? *refuted : soFar);
        };
    }
    Solution solution = finish(puzzle, kind.start(puzzle), kind.solve(puzzle, budget, checkedProgress), budget);
    if (isRefuted(solution)) {
        solution = std::move(*refuted);
    }
    solution.seconds = budget.elapsedSeconds() - began;
    return solution;
}

Solution solveFrom(const Puzzle& puzzle, const Position& position, Budget& budget) {
    const PuzzleKind& kind = kindOf(puzzle);
    if (position.movesMade() == 0) {
        return solve(puzzle, budget);
    }
    if (kind.objective != Objective::Win && kind.isComplete(puzzle, position)) {
        return Solution::solved({}, {.summary = "The puzzle is finished."});
    }
    if (kind.solveFrom) {
        return finish(puzzle, position, kind.solveFrom(puzzle, position, budget), budget);
    }
    return solve(
        {.kind = puzzle.kind, .board = position.board(), .goal = kind.goalOf(puzzle), .options = puzzle.options},
        budget);
}

std::string headline(const PuzzleKind& kind, const Solution& solution) {
    if (solution.status == Status::Impossible) {
        return "Impossible";
    }
    if (const std::optional<std::int64_t> count = solution.count()) {
        return counted(*count, kind.unit);
    }
    if (const auto* probability = std::get_if<Probability>(&solution.value)) {
        const std::string digits = probability->toString(6);
        return digits.starts_with("0.999999999999") ? "Just under 1" : digits;
    }
    if (const auto* winner = std::get_if<Winner>(&solution.value)) {
        return *winner == Winner::First ? "First player wins" : "Second player wins";
    }
    return "No answer yet";
}

} // namespace chessplan
