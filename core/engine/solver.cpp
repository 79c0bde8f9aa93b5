#include "core/engine/solver.hpp"

#include "core/board/replay.hpp"
#include "core/engine/refutation.hpp"

namespace chessplan {
namespace {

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

Message describe(Budget::Shortage shortage) {
    switch (shortage) {
    case Budget::Shortage::Stopped:
        return "The search was stopped before it had a proof.";
    case Budget::Shortage::Time:
        return "Time ran out before there was a proof.";
    case Budget::Shortage::Memory:
        return "There was not enough memory for a proof.";
    case Budget::Shortage::Work:
    case Budget::Shortage::None:
        break;
    }
    return "The search ended before it had a proof.";
}

/// What `answer` gives or, if that is refused memory, no answer. An unproven one says why.
template <typename Answer>
Solution withinMemory(const PuzzleKind& kind, Budget& budget, const Answer& answer) {
    Solution solution{.bound = kind.objective == Objective::FewestMoves ? std::optional(0) : std::nullopt};
    budget.attempt([&] { solution = answer(); });
    if (solution.status == Status::Unproven && solution.caveat.empty()) {
        budget.isExhausted();
        solution.caveat = describe(budget.shortage());
    }
    return solution;
}

Solution solveAndVerify(const Puzzle& puzzle, Budget& budget, const Progress& progress) {
    if (const std::optional<Message> problem = findProblem(puzzle)) {
        throw Refusal(*problem);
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
    Solution solution = kind.solve(puzzle, budget, checkedProgress);
    verify(puzzle, kind.start(puzzle), solution);
    return std::move(isRefuted(solution) ? *refuted : solution);
}

} // namespace

Solution solve(const Puzzle& puzzle, Budget& budget, const Progress& progress) {
    const double began = budget.elapsedSeconds();
    Solution solution = withinMemory(kindOf(puzzle), budget, [&] { return solveAndVerify(puzzle, budget, progress); });
    solution.seconds = budget.elapsedSeconds() - began;
    return solution;
}

Solution solveFrom(const Puzzle& puzzle, const Position& position, Budget& budget, const std::optional<Lead>& lead) {
    const PuzzleKind& kind = kindOf(puzzle);
    if (position.movesMade() == 0) {
        return solve(puzzle, budget);
    }
    return withinMemory(kind, budget, [&] {
        if (kind.objective != Objective::Win && kind.isComplete(puzzle, position)) {
            return Solution::solved({}, Evident{{"The puzzle is finished."}});
        }
        const auto rest = [&] {
            return Puzzle{.kind = puzzle.kind,
                          .board = position.board(),
                          .goal = kind.goalOf(puzzle),
                          .options = puzzle.options,
                          .piece = puzzle.piece};
        };
        const bool isLed = lead && kind.solveWithLead;
        if (!isLed && !kind.solveFrom) {
            return solve(rest(), budget);
        }
        Solution solution =
            isLed ? kind.solveWithLead(rest(), *lead, budget) : kind.solveFrom(puzzle, position, budget);
        verify(puzzle, position, solution);
        return solution;
    });
}

Message headline(const Puzzle& puzzle, const Solution& solution) {
    if (solution.status == Status::Impossible) {
        return "Impossible";
    }
    if (const std::optional<std::int64_t> count = solution.count()) {
        return counted(*count, kindOf(puzzle).unitOf(puzzle));
    }
    if (const auto* probability = std::get_if<Probability>(&solution.value)) {
        const std::string digits = probability->toString(6);
        return digits.starts_with("0.999999999999") ? "Just under 1" : Message::verbatim(digits);
    }
    if (const auto* winner = std::get_if<Winner>(&solution.value)) {
        return *winner == Winner::First ? "First player wins" : "Second player wins";
    }
    return "No answer yet";
}

} // namespace chessplan
