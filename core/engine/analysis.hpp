#pragma once

#include "core/engine/solver.hpp"

// Questions about all the best plans, and not just one.
namespace chessplan {

struct Census {
    Solution best;
    /// Absent when the budget ran out first.
    std::optional<PlanCount> count;
};

/// Throws Refusal for a kind that has no plans to count.
Census countPlans(const Puzzle& puzzle, Budget& budget);

struct MoveValue {
    Move move;
    Status status = Status::Unproven;
    /// The fewest moves that finish after it, when that is solved.
    std::optional<std::int64_t> left;
};

struct MoveValues {
    /// The best way on from the position. If it is refuted, no move has a value.
    Solution best;
    std::vector<MoveValue> moves;

    /// How many moves more than the best it takes to finish by this one, where both are proven.
    [[nodiscard]] std::optional<std::int64_t> lossOf(const MoveValue& value) const {
        const bool isKnown = value.left && best.status == Status::Solved;
        return isKnown ? std::optional(*value.left + 1 - *best.count()) : std::nullopt;
    }
};

/// Every legal move in a position of the puzzle, or those from one square. Throws Refusal for a kind that does not
/// ask for the fewest moves.
MoveValues valueMoves(const Puzzle& puzzle, const Position& position, Budget& budget, std::optional<Square> only = {});

} // namespace chessplan
