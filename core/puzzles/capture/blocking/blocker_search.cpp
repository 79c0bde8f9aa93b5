// Nearly always, what stands in the way is a piece with nothing to capture. Either it never moves, and is a wall, or it
// moves, which costs a move or more even if it captures nothing. Both cases are relaxed problems again, at any size.
// What that does not explain goes to a search of the pieces concerned, which takes in more pieces and more of the
// board until its plan is legal. Every case has a lower bound and the lowest goes first, so the result is exact.
#include "core/puzzles/capture/blocking/blocker_search.hpp"

#include "core/puzzles/capture/blocking/making_way.hpp"
#include "core/puzzles/capture/terrain/measure.hpp"

#include <numeric>
#include <utility>

namespace chessplan::capture {
namespace {

/// Brings the group closer to the true rules: by these pieces, or else by more of the board, or else by all pieces.
void widen(const Instance& instance, Group& group, std::span<const int> pieces) {
    const std::size_t before = group.members.size();
    for (const int piece : pieces) {
        if (std::ranges::find(group.members, piece) == group.members.end()) {
            group.members.push_back(piece);
        }
    }
    if (group.members.size() > before) {
        return;
    }
    if (!group.members.empty() && group.radius < std::max(instance.grid.size().width, instance.grid.size().height)) {
        group.radius *= 2;
        return;
    }
    group.members.resize(instance.pieces.size());
    std::iota(group.members.begin(), group.members.end(), 0);
}

} // namespace

BlockerSearch::BlockerSearch(const Instance& instance, const Routes& routes, Findings& findings)
    : start_(instance), findings_(findings) {
    add({.bound = findings.relaxedBound, .pieces = instance.pieces, .routes = routes});
}

void BlockerSearch::advance(const std::function<void()>& heartbeat, Budget& budget) {
    while (!findings_.isFinal()) {
        BlockingProof before = proof_;
        std::vector<Case> successors = examine(cases_.begin()->second, budget);
        budget.hold(8 * cases_.size() * (40 * start_.pieces.size() + 4 * start_.pawns.size() + 200) +
                    200 * examinations_->size());
        if (!budget.spend()) {
            proof_ = std::move(before);
            return; // An interrupted examination proves nothing, so the case stays as it was.
        }
        record(cases_.begin()->second, successors);
        cases_.erase(cases_.begin());
        for (Case& successor : successors) {
            add(std::move(successor));
        }
        const std::int64_t lowest = cases_.empty() ? kEndless : cases_.begin()->second.bound;
        findings_.raiseBound(std::min(lowest, findings_.length()), proof_);
        heartbeat();
    }
}

void BlockerSearch::record(const Case& examined, std::span<Case> successors) {
    Examination& look = (*examinations_)[examined.record];
    look = {successors.empty() ? findings_.length() : successors[0].bound, examined.group};
    for (Case& successor : successors) {
        successor.record = look.next.emplace_back(static_cast<int>(examinations_->size()));
        examinations_->emplace_back();
    }
    if (successors.size() > 1) {
        look.blocker =
            *std::ranges::find(successors[0].pieces, successors[1].stayingCells.back(), &Instance::Piece::cell);
    }
}

// Among equal bounds, cases that need no search of positions go first, and then the newest.
void BlockerSearch::add(Case added) {
    ++addedCount_;
    const std::pair key(added.bound, added.group.members.empty() ? -addedCount_ : addedCount_);
    cases_.emplace(key, std::move(added));
}

std::vector<BlockerSearch::Case> BlockerSearch::examine(const Case& examined, Budget& budget) {
    Instance instance = start_;
    instance.pieces = examined.pieces;
    for (const int cell : examined.stayingCells) {
        instance.grid.addWall(cell);
    }
    if (instance.pieceWithNowhereToGo()) {
        return {};
    }
    const std::optional<Problem> problem = measure(instance, Accuracy::Exact, budget);
    if (!problem) {
        return {};
    }
    return examined.group.members.empty() ? relax(instance, *problem, examined, budget)
                                          : std::vector{searchPositions(instance, *problem, examined, budget)};
}

Friction BlockerSearch::play(PlanBuilder builder, const Routes& routes, Budget& budget) {
    Friction friction = playRoutes(builder, routes, budget);
    captureGreedily(builder, budget);
    findings_.offer(builder);
    return friction;
}

std::vector<BlockerSearch::Case> BlockerSearch::relax(const Instance& instance, const Problem& problem, Case examined,
                                                      Budget& budget) {
    ++proof_.cases;
    Relaxation relaxation = solveRelaxation(
        problem, {.knownBound = examined.bound, .cutoff = findings_.length(), .hint = examined.routes}, budget);
    if (relaxation.bound >= findings_.length() || !budget.spend()) {
        return {};
    }
    examined.bound = relaxation.bound;
    examined.routes = std::move(relaxation.routes);
    const Friction friction = play(PlanBuilder(instance), examined.routes, budget);
    const auto blocker =
        std::ranges::find_if(friction.idleBlockers, [&](int piece) { return examined.routes[piece].empty(); });
    if (blocker == friction.idleBlockers.end()) {
        widen(instance, examined.group, friction.involved);
        return {std::move(examined)};
    }
    noteBlocker(instance, *blocker);
    Case staying = examined;
    staying.stayingCells.push_back(instance.pieces[*blocker].cell);
    staying.pieces.erase(staying.pieces.begin() + *blocker);
    staying.routes.erase(staying.routes.begin() + *blocker);
    examined.pieces[*blocker].idleMoves = std::max(1, movesToMakeWay(instance, *blocker, budget));
    return {std::move(examined), std::move(staying)};
}

BlockerSearch::Case BlockerSearch::searchPositions(const Instance& instance, const Problem& problem, Case examined,
                                                   Budget& budget) {
    for (const int piece : examined.group.members) {
        noteBlocker(instance, piece);
    }
    // Not much beyond this case's bound, since another case may yet give a better plan.
    const std::int64_t cutoff =
        std::min(findings_.length(), examined.bound + 1 + (examined.bound - findings_.relaxedBound) / 2);
    const GroupPlan plan = searchGroup(instance, problem, examined.routes, examined.group, cutoff, budget);
    proof_.positions += plan.positions;
    if (plan.isFound) {
        widen(instance, examined.group, tryOut(instance, plan, budget));
    }
    examined.bound = std::max(examined.bound, plan.bound);
    return examined;
}

// Plays the plan under the true rules, and returns the pieces that spoil it.
std::vector<int> BlockerSearch::tryOut(const Instance& instance, const GroupPlan& plan, Budget& budget) {
    Instance eased = instance;
    Routes routes(instance.pieces.size());
    std::vector<char> isTaken(instance.pawns.size());
    for (const auto [piece, to] : plan.opening) {
        eased.pieces[piece].idleMoves = 1;
        if (const int pawn = instance.pawnAt(to); pawn >= 0 && !std::exchange(isTaken[pawn], 1)) {
            routes[piece].push_back(pawn);
        }
    }
    for (std::size_t piece = 0; piece < routes.size(); ++piece) {
        routes[piece].insert(routes[piece].end(), plan.rest[piece].begin(), plan.rest[piece].end());
    }
    play(PlanBuilder(eased), routes, budget);
    if (findings_.length() <= plan.bound) {
        return {};
    }

    PlanBuilder builder(instance);
    for (const auto [piece, to] : plan.opening) {
        if (const int occupant = builder.occupantOf(to); occupant != PlanBuilder::kNobody) {
            return {occupant};
        }
        builder.move(piece, to);
    }
    return play(std::move(builder), plan.rest, budget).involved;
}

void BlockerSearch::noteBlocker(const Instance& instance, int piece) {
    const Square square = instance.grid.squareOf(instance.pieces[piece].cell);
    if (std::ranges::find(proof_.pieces, square) == proof_.pieces.end()) {
        proof_.pieces.push_back(square);
    }
}

} // namespace chessplan::capture
