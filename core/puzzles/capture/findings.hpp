#pragma once

#include "core/puzzles/capture/play/stage.hpp"
#include "core/puzzles/capture/search/relaxation.hpp"

namespace chessplan::capture {

/// A search that took blocking into account.
struct BlockingProof {
    /// The starting squares of the pieces concerned.
    std::vector<Square> pieces;
    std::int64_t cases = 0;
    std::int64_t positions = 0;
};

/// The proof that blocking keeps every piece from a pawn.
struct Blockade {
    Square pawn;
    BlockingProof proof;
};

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
    /// What lifted the bound above that.
    BlockingProof blocking;

    [[nodiscard]] std::int64_t length() const { return plan ? std::ssize(*plan) : kEndless; }
    [[nodiscard]] bool isFinal() const { return blockade || length() <= bound; }
    /// Keeps the stage's moves if they capture every pawn, and no known plan is shorter.
    void offer(const Stage& stage) {
        if (stage.pawnsLeft() == 0 && std::ssize(stage.plan()) <= length()) {
            plan = stage.plan();
        }
    }
    void raiseBound(std::int64_t proven, const BlockingProof& why) {
        assert(proven <= length() && proven < kEndless);
        if (proven > bound) {
            bound = proven;
            blocking = why;
        }
    }
};

} // namespace chessplan::capture
