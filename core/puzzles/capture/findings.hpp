#pragma once

#include "core/puzzles/capture/play/plan_builder.hpp"
#include "core/puzzles/capture/search/relaxation.hpp"
#include "core/puzzles/capture/terrain/measure.hpp"

#include <deque>
#include <memory>

namespace chessplan::capture {

struct Examination;

/// A search that took blocking into account.
struct BlockingProof {
    /// The starting squares of the pieces concerned.
    std::vector<Square> pieces;
    std::int64_t cases = 0;
    std::int64_t positions = 0;
    /// Set where a BlockerSearch gave the bound.
    std::shared_ptr<const std::deque<Examination>> examinations;
};

/// The proof that blocking keeps every piece from a pawn.
struct Blockade {
    Square pawn;
    BlockingProof proof;
    /// No group gets to the pawn even when alone, and any piece that has it within reach is in one.
    std::vector<std::vector<Square>> groups;
};

/// A lower bound for one region of the board, and what it rests on.
struct RegionBound {
    /// No legal plan is shorter.
    std::int64_t bound = 0;
    /// The bound with blocking ignored, and its proof.
    std::int64_t relaxedBound = 0;
    Relaxation::Proof proof = Relaxation::Proof::OneMoveEach;
    Accuracy accuracy = Accuracy::Exact;
    std::int64_t programCases = 0;
    Steps steps;
    /// What lifted the bound above that.
    BlockingProof blocking;
};

/// All that is known so far about one region, in that region's own squares.
struct Findings : RegionBound {
    /// The shortest legal plan so far.
    std::optional<Plan> plan;
    std::optional<Blockade> blockade;

    [[nodiscard]] std::int64_t length() const { return plan ? std::ssize(*plan) : kEndless; }
    [[nodiscard]] bool isFinal() const { return blockade || length() <= bound; }
    /// Keeps the builder's moves if they capture every pawn, and no known plan is shorter.
    void offer(const PlanBuilder& builder) {
        if (builder.pawnsLeft() == 0 && std::ssize(builder.plan()) <= length()) {
            plan = builder.plan();
        }
    }
    /// Notes why the relaxation's bound holds.
    void credit(const Relaxation& relaxation, Accuracy used) {
        proof = relaxation.proof;
        accuracy = used;
        programCases = relaxation.cases;
        steps = relaxation.steps;
    }
    void raiseBound(std::int64_t proven, const BlockingProof& why) {
        assert(proven <= length() && proven < kEndless);
        if (proven > bound) {
            blocking = why; // First, since it may be refused memory.
            bound = proven;
        }
    }
};

} // namespace chessplan::capture
