#pragma once

#include "core/puzzles/capture/blocking/rescue.hpp"
#include "core/puzzles/capture/search/relaxation.hpp"

namespace chessplan::capture {

/// All that is known so far about one region of the board, in that region's own squares.
struct Findings {
    /// The shortest legal plan so far.
    std::optional<Plan> plan;
    /// No legal plan is shorter.
    std::int64_t bound = 0;
    std::optional<Blockade> blockade;

    /// The bound with blocking ignored, and its proof.
    std::int64_t relaxedBound = 0;
    Relaxation::Proof proof = Relaxation::Proof::OneMoveEach;
    std::int64_t programCases = 0;
    /// What lifted the bound above that: the pieces concerned, and the size of the search.
    std::vector<Square> blockers;
    std::int64_t blockingCases = 0;
    std::int64_t positions = 0;

    [[nodiscard]] std::int64_t length() const { return plan ? std::ssize(*plan) : kEndless; }
    [[nodiscard]] bool isFinal() const { return blockade || length() <= bound; }
    /// Keeps the stage's moves if they capture every pawn, and no known plan is shorter.
    void offer(const Stage& stage) {
        if (stage.pawnsLeft() == 0 && std::ssize(stage.plan()) <= length()) {
            plan = stage.plan();
        }
    }
};

} // namespace chessplan::capture
