#include "core/engine/refutation.hpp"

#include "core/base/text.hpp"
#include "core/engine/kinds.hpp"

#include <algorithm>
#include <array>

namespace chessplan {
namespace {

bool isRefutable(const PuzzleKind& kind) {
    return kind.objective != Objective::None && kind.objective != Objective::Win;
}

std::int64_t commonLength(std::span<const Move> one, std::span<const Move> other) {
    return std::ranges::mismatch(one, other).in1 - one.begin();
}

Claim claimOf(const Solution& rest, std::int64_t opening) {
    const std::optional<std::int64_t> limit = rest.status == Status::Solved ? rest.count() : rest.bound;
    return {opening, rest.status == Status::Impossible, limit ? std::optional(opening + *limit) : std::nullopt};
}

Message describeBug(const PuzzleKind& kind, const Claim& claim, std::int64_t length) {
    const std::string limit = grouped(claim.limit.value_or(0));
    return {"This is a bug in Chessplan: a legal plan of {} refutes its proof that no plan{} {}.",
            counted(length, kind.unit),
            claim.opening == 0 ? "" : Message(" that is the same up to move {}", grouped(claim.opening)),
            !claim.limit           ? "exists"
            : length < claim.limit ? Message("has fewer than {}", limit)
                                   : Message("has more than {}", limit)};
}

std::optional<Solution> refuteClaim(const PuzzleKind& kind, const Solution& answer, const Claim& claim,
                                    const Plan& plan) {
    const std::int64_t length = std::ssize(plan);
    if (!claim.isImpossible && !(claim.limit && isBetter(kind, length, *claim.limit))) {
        return std::nullopt;
    }
    Solution left{.caveat = describeBug(kind, claim, length), .refutation = plan};
    left.setPlan(answer.count() && isBetter(kind, *answer.count(), length) ? answer.moves : plan);
    return left;
}

} // namespace

std::optional<Plan> finishedPart(const Puzzle& puzzle, std::span<const Move> moves) {
    const PuzzleKind& kind = kindOf(puzzle);
    if (!isRefutable(kind) || moves.empty()) {
        return std::nullopt;
    }
    const bool wantsMore = kind.objective == Objective::MostMoves;
    const std::optional<Board> goal = kind.goalOf(puzzle);
    Position position = kind.start(puzzle);
    // isComplete() may scan the board, so it is not asked while a pawn is left or a square differs from the goal.
    const auto amissAt = [&](Square square) {
        const Item item = position.board().at(square);
        return (goal ? item != goal->at(square) : item == Item::Pawn) ? 1 : 0;
    };
    int amiss = 0;
    for (int index = 0; index < puzzle.board.size().area(); ++index) {
        amiss += amissAt(puzzle.board.size().square(index));
    }
    const auto isDone = [&] { return amiss == 0 && kind.isComplete(puzzle, position); };
    for (const Move move : moves) {
        if (!position.isLegal(move) || (!wantsMore && isDone())) {
            break;
        }
        amiss -= amissAt(move.from) + amissAt(move.to);
        position.play(move);
        amiss += amissAt(move.from) + amissAt(move.to);
    }
    if (!wantsMore && !isDone()) {
        return std::nullopt;
    }
    return Plan(moves.begin(), moves.begin() + position.movesMade());
}

bool isBetter(const PuzzleKind& kind, std::int64_t length, std::int64_t other) {
    return kind.objective == Objective::MostMoves ? length > other
                                                  : kind.objective == Objective::FewestMoves && length < other;
}

std::optional<Solution> refute(const PuzzleKind& kind, const Solution& answer, const Plan& finished) {
    if (answer.refutation && (!answer.count() || isBetter(kind, std::ssize(finished), *answer.count()))) {
        Solution left = answer;
        left.setPlan(finished);
        return left;
    }
    return refuteClaim(kind, answer, claimOf(answer, 0), finished);
}

std::optional<Solution> Audit::note(const PuzzleKind& kind, const Solution& best, std::span<const Move> moves,
                                    const Solution& rest) {
    if (!isRefutable(kind) || best.refutation) {
        return std::nullopt;
    }
    if (moves.empty() && rest.refutation) {
        return rest;
    }
    if (const std::int64_t common = commonLength(line_, moves); common < std::ssize(moves)) {
        std::erase_if(claims_, [common](const Claim& claim) { return claim.opening > common; });
        line_.assign(moves.begin(), moves.end());
    }
    claims_.push_back(claimOf(rest, std::ssize(moves)));

    std::optional<Plan> found = joined(moves, rest);
    const std::array<const Plan*, 3> plans{found ? &*found : nullptr, plan_ ? &*plan_ : nullptr,
                                           best.count() ? &best.moves : nullptr};
    for (const Plan* plan : plans) {
        if (std::optional<Solution> left = plan ? test(kind, best, *plan) : std::nullopt) {
            return left;
        }
    }
    if (found && (!plan_ || commonLength(line_, *found) >= commonLength(line_, *plan_))) {
        plan_ = std::move(found);
    }
    return std::nullopt;
}

std::optional<Solution> Audit::notePlan(const PuzzleKind& kind, const Solution& best, const Plan& finished) {
    Solution nothingMore;
    nothingMore.setPlan({});
    return note(kind, best, finished, nothingMore);
}

std::optional<Solution> Audit::test(const PuzzleKind& kind, const Solution& best, const Plan& plan) const {
    std::optional<Solution> left = refute(kind, best, plan);
    const std::int64_t common = commonLength(line_, plan);
    for (const Claim& claim : claims_) {
        if (!left && claim.opening <= common) {
            left = refuteClaim(kind, best, claim, plan);
        }
    }
    return left;
}

std::optional<Plan> joined(std::span<const Move> moves, const Solution& rest) {
    if (!rest.count()) {
        return std::nullopt;
    }
    Plan plan(moves.begin(), moves.end());
    plan.insert(plan.end(), rest.moves.begin(), rest.moves.end());
    return plan;
}

} // namespace chessplan
