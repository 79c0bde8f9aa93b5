#include "core/engine/review.hpp"

#include <algorithm>

namespace chessplan {
namespace {

std::size_t sharedOpening(const Solution& best, std::span<const Move> moves) {
    return best.status == Status::Solved ? std::ranges::mismatch(moves, best.moves).in1 - moves.begin() : 0;
}

/// The end of a best plan is a best plan, so a player who follows it needs no search.
Solution restOf(const Solution& best, std::size_t movesMade) {
    Solution rest = Solution::solved(Plan(best.moves.begin() + movesMade, best.moves.end()), Proof());
    if (const auto* winner = std::get_if<Winner>(&best.value)) {
        rest.value = winnerOfGame(*winner, movesMade);
    }
    return rest;
}

/// With one proof refuted, the solver's others about this puzzle count for nothing. Its plans are still legal.
Solution unprovenRest(const Solution& best, std::span<const Move> moves, const std::function<Solution()>& search) {
    Solution rest;
    if (const auto [made, known] = std::ranges::mismatch(moves, best.moves); best.count() && made == moves.end()) {
        rest.setPlan(Plan(known, best.moves.end()));
    } else if (Solution found = search(); found.count()) {
        rest.setPlan(std::move(found.moves));
    } else {
        rest.moves = std::move(found.moves); // a game's, with no word on who wins
    }
    return rest;
}

/// From a line whose moves are a best plan from the given one on, by way of the last position that it shares with
/// these.
Lead leadFrom(const Plan& line, std::size_t provenFrom, std::span<const Move> moves) {
    const std::size_t shared = std::ranges::mismatch(moves, line).in1 - moves.begin();
    Lead lead{Plan(line.begin() + std::max(shared, provenFrom), line.end())};
    for (std::size_t move = provenFrom; move > shared; --move) {
        lead.since.push_back({line[move - 1].to, line[move - 1].from});
    }
    lead.since.insert(lead.since.end(), moves.begin() + shared, moves.end());
    return lead;
}

std::optional<Lead> nearestLead(const Solution& best, const Verdict* earlier, std::span<const Move> moves) {
    std::optional<Lead> nearest =
        best.status == Status::Solved ? std::optional(leadFrom(best.moves, 0, moves)) : std::nullopt;
    if (earlier && earlier->rest.status == Status::Solved) {
        Lead other = leadFrom(*joined(earlier->moves, earlier->rest), earlier->moves.size(), moves);
        nearest = nearest && nearest->since.size() <= other.since.size() ? std::move(nearest) : std::move(other);
    }
    return nearest;
}

Outlook outlookOf(const PuzzleKind& kind, const Solution& best, const Solution& rest, std::int64_t movesMade) {
    if (kind.objective == Objective::Win) {
        if (best.status != Status::Solved || rest.status != Status::Solved) {
            return Outlook::Unsure;
        }
        const bool isSame = winnerOfGame(std::get<Winner>(rest.value), movesMade) == std::get<Winner>(best.value);
        return isSame ? Outlook::OnTrack : Outlook::OffTrack;
    }
    if (best.status == Status::Impossible || rest.status == Status::Impossible) {
        return Outlook::OffTrack;
    }
    if (kind.objective == Objective::Finish) {
        return rest.status == Status::Solved ? Outlook::OnTrack : Outlook::Unsure;
    }
    const std::optional<std::int64_t> optimum = best.status == Status::Solved ? best.count() : best.bound;
    if (rest.count() && movesMade + *rest.count() == optimum) {
        return Outlook::OnTrack;
    }
    const std::optional<std::int64_t> restLimit = rest.status == Status::Solved ? rest.count() : rest.bound;
    const bool fallsShort = restLimit && best.count() && isBetter(kind, *best.count(), movesMade + *restLimit);
    return fallsShort ? Outlook::OffTrack : Outlook::Unsure;
}

} // namespace

Winner winnerOfGame(Winner fromPosition, std::size_t movesMade) {
    return (fromPosition == Winner::First) == (movesMade % 2 == 0) ? Winner::First : Winner::Second;
}

Verdict judgeMoves(const Puzzle& puzzle, const Solution& best, std::span<const Move> moves, Budget& budget,
                   const Verdict* earlier) {
    Plan judged(moves.begin(), moves.end());
    if (best.status == Status::Impossible) {
        return {Outlook::OffTrack, best, std::move(judged)};
    }
    if (best.status == Status::Solved && sharedOpening(best, moves) == moves.size()) {
        return {Outlook::OnTrack, restOf(best, moves.size()), std::move(judged)};
    }
    const PuzzleKind& kind = kindOf(puzzle);
    Position position = kind.start(puzzle);
    if (const std::optional<IllegalMove> illegal = replay(position, moves)) {
        throw Refusal(illegal->message());
    }
    if (best.refutation) {
        return {Outlook::Unsure, unprovenRest(best, moves, [&] { return solveFrom(puzzle, position, budget); }),
                std::move(judged)};
    }
    Solution rest =
        solveFrom(puzzle, position, budget, kind.solveWithLead ? nearestLead(best, earlier, moves) : std::nullopt);
    return {outlookOf(kind, best, rest, std::ssize(moves)), std::move(rest), std::move(judged)};
}

WastedMove findFirstWasted(const Puzzle& puzzle, const Solution& best, std::span<const Move> moves, Budget& budget) {
    const PuzzleKind& kind = kindOf(puzzle);
    Audit audit;
    const std::optional<Plan> finished = finishedPart(puzzle, moves);
    WastedMove wasted{.refuted = finished ? audit.notePlan(kind, best, *finished) : std::nullopt};
    wasted.isProven = !wasted.refuted;
    if (wasted.refuted || best.status == Status::Impossible) {
        return wasted;
    }
    // Alone, a player never regains a lost optimum, so bisection works. In a game the other player can give it back.
    const bool canRecover = kind.objective == Objective::Win;
    std::size_t good = sharedOpening(best, moves);
    std::size_t bad = moves.size() + 1;
    while (good + 1 < bad) {
        const std::size_t probe = canRecover ? good + 1 : wasted.number ? (good + bad) / 2 : moves.size();
        const auto [outlook, rest, judged] = judgeMoves(puzzle, best, moves.first(probe), budget);
        if (std::optional<Solution> left = audit.note(kind, best, judged, rest)) {
            return {.isProven = false, .refuted = std::move(left)};
        }
        if (outlook == Outlook::Unsure) {
            wasted.isProven = false;
            break;
        }
        if (outlook == Outlook::OnTrack) {
            good = probe;
        } else {
            bad = probe;
            wasted.number = static_cast<int>(probe);
        }
    }
    return wasted;
}

Review reviewPlan(const Puzzle& puzzle, Budget& budget) {
    const PuzzleKind& kind = kindOf(puzzle);
    if (kind.objective == Objective::None) {
        throw Refusal({"a {} puzzle has no moves to review", kind.word()});
    }
    return reviewPlan(puzzle, solve(puzzle, budget), budget);
}

Review reviewPlan(const Puzzle& puzzle, Solution best, Budget& budget) {
    const PuzzleKind& kind = kindOf(puzzle);
    Review review{.length = static_cast<int>(puzzle.plan.size()), .best = std::move(best)};
    Position position = kind.start(puzzle);
    review.illegal = replay(position, puzzle.plan);
    review.isComplete = !review.illegal && kind.isComplete(puzzle, position);
    review.firstWasted.isProven = false;
    budget.attempt([&] {
        review.firstWasted =
            findFirstWasted(puzzle, review.best, std::span(puzzle.plan).first(position.movesMade()), budget);
    });
    if (review.firstWasted.refuted) {
        review.best = *review.firstWasted.refuted;
    }
    return review;
}

} // namespace chessplan
