#pragma once

#include "core/kind/kind.hpp"

// A legal, finished plan that beats a proof refutes it. What is then left of the answer is unproven, has no bound, and
// has Solution::refutation set. A game's moves refute nothing.
namespace chessplan {

/// Anybody's moves, up to where they first finish the puzzle, if they do so before any illegal one. Where more moves
/// are better, all the legal ones.
std::optional<Plan> finishedPart(const Puzzle& puzzle, std::span<const Move> moves);

/// Whether a finished plan of this length is better than one of that.
bool isBetter(const PuzzleKind& kind, std::int64_t length, std::int64_t other);

/// What is left of the answer, if the finished plan refutes it, or betters the plan of one that is already refuted.
std::optional<Solution> refute(const PuzzleKind& kind, const Solution& answer, const Plan& finished);

/// What is proven of the plans that share their first `opening` moves.
struct Claim {
    std::int64_t opening = 0;
    bool isImpossible = false;
    /// None is better than a plan of this length.
    std::optional<std::int64_t> limit;
};

/// Holds the proofs and the plans that turn up along one line of play against each other, whichever comes first.
class Audit {
public:
    /// Notes that `rest` is the way on after the legal `moves`. On a contradiction, gives what is left of `best`, the
    /// answer to the whole puzzle.
    std::optional<Solution> note(const PuzzleKind& kind, const Solution& best, std::span<const Move> moves,
                                 const Solution& rest);
    /// As note(), for a finishedPart().
    std::optional<Solution> notePlan(const PuzzleKind& kind, const Solution& best, const Plan& finished);

private:
    [[nodiscard]] std::optional<Solution> test(const PuzzleKind& kind, const Solution& best, const Plan& plan) const;

    Plan line_;
    /// Each is about an opening of line_.
    std::vector<Claim> claims_;
    /// The finished plan that follows line_ furthest.
    std::optional<Plan> plan_;
};

/// The moves and then the rest's plan, if it has one.
std::optional<Plan> joined(std::span<const Move> moves, const Solution& rest);

} // namespace chessplan
