#include "core/puzzles/capture/search/relaxation.hpp"

#include "core/puzzles/capture/relaxed/construction.hpp"
#include "core/puzzles/capture/relaxed/forest_bound.hpp"
#include "core/puzzles/capture/relaxed/held_karp.hpp"
#include "core/puzzles/capture/search/branch_and_cut.hpp"

#include <algorithm>
#include <cassert>

namespace chessplan::capture {
namespace {

constexpr int kMostPawnsForTolls = 64;
constexpr int kTollRounds = 20;
constexpr std::uint64_t kMostShakingWork = 2'000'000;
/// A table of this many steps is quicker than a linear program, or than the first pass.
constexpr std::size_t kSmallTableSteps = 160'000;
constexpr std::size_t kQuickTableSteps = 16'000;
constexpr int kCloseGap = 2;

/// Polishes the routes and tries the forest bound, which settles most small problems with one layer.
void runFirstPass(const Problem& problem, bool keepsSteps, Incumbent& incumbent, PrimalHeuristic& heuristic,
                  Relaxation& result, Budget& budget) {
    const auto tryForests = [&](int rounds) {
        std::vector<std::int64_t> tolls;
        if (!incumbent.isSettled() && incumbent.raiseBound(forestBound(problem, incumbent.goal(), rounds, budget,
                                                                       keepsSteps ? &tolls : nullptr))) {
            result.proof = Relaxation::Proof::Forest;
            result.steps = keepsSteps ? stepsOfForest(tolls) : nullptr;
        }
    };
    const auto shake = [&](int times) {
        if (!incumbent.isSettled()) {
            budget.lend(kMostShakingWork, [&](Budget& part) { heuristic.shakeBest(times, part); });
        }
    };
    tryForests(1);
    const bool isPromising = problem.layerCount == 1 && problem.pawnCount <= kMostPawnsForTolls;
    // With one layer, rounding the linear program soon does better.
    shake(problem.pawnCount / (isPromising || problem.layerCount > 1 ? 2 : 10));
    if (isPromising) {
        tryForests(kTollRounds);
    }
    if (incumbent.cost() <= incumbent.bound() + kCloseGap) {
        shake(problem.pawnCount);
    }
}

void runHeldKarp(const Problem& problem, Incumbent& incumbent, Relaxation& result, Budget& budget) {
    if (const std::optional<Routes> routes = solveByHeldKarp(problem, budget)) {
        incumbent.offer(*routes);
        result.proof = incumbent.raiseBound(incumbent.cost()) ? Relaxation::Proof::HeldKarp : result.proof;
    }
}

/// Whether the table is quicker even than the first pass, which seldom settles several layers.
bool prefersHeldKarp(const Problem& problem, const Budget& budget) {
    const std::optional<std::uint64_t> steps = heldKarpSteps(problem, budget);
    return steps && *steps <= (problem.layerCount > 1 ? kSmallTableSteps : kQuickTableSteps);
}

void search(const Problem& problem, const RelaxationRequest& request, Incumbent& incumbent, Relaxation& result,
            Budget& budget) {
    const auto heartbeat = [&] {
        if (request.heartbeat && !request.heartbeat(incumbent)) {
            incumbent.abandon();
        }
    };
    const Neighbours neighbours(problem, budget);
    const std::optional<Routes> start = incumbent.cost() < kEndless
                                            ? incumbent.routes()
                                            : routesFromEdges(problem, shortEdges(problem, neighbours), budget);
    if (!start) {
        return;
    }
    PrimalHeuristic heuristic(problem, neighbours, incumbent, 1);
    if (request.usesFirstPass) {
        heuristic.startFrom(*start, budget);
        heartbeat();
        runFirstPass(problem, request.keepsSteps, incumbent, heuristic, result, budget);
    } else {
        incumbent.offer(*start);
    }
    heartbeat();
    // Where there is a table, the search gets only as long as that would take, which caps the worst case.
    const std::uint64_t steps = request.usesFirstPass ? heldKarpSteps(problem, budget).value_or(0) : 0;
    const bool hasTable = steps > 0;
    if (!incumbent.isSettled() && incumbent.cost() < kEndless && !budget.isExhausted() &&
        (!hasTable || steps > kSmallTableSteps)) {
        const std::int64_t before = incumbent.bound();
        Budget part = budget.part(steps / 4);
        result.cases = branchAndCut(problem, neighbours, incumbent, heuristic, heartbeat, hasTable ? part : budget,
                                    request.keepsSteps ? &result.steps : nullptr);
        result.proof = incumbent.bound() > before ? Relaxation::Proof::LinearProgram : result.proof;
        budget.spend(part.spent());
    }
    if (hasTable && !incumbent.isSettled()) {
        runHeldKarp(problem, incumbent, result, budget);
    }
}

/// With n pawns, a route need not start from a piece outside the n nearest to its first pawn: one of those is idle.
std::vector<int> usefulPieces(const Problem& problem, const Routes& hint, Budget& budget) {
    std::vector<char> isUseful(problem.pieceCount());
    std::vector<std::pair<int, int>> nearest;
    for (int layer = 0; layer < problem.layerCount; ++layer) {
        for (int pawn = 0; pawn < problem.pawnCount && budget.spend(4 * problem.pieceCount()); ++pawn) {
            nearest.clear();
            for (int piece = 0; piece < problem.pieceCount(); ++piece) {
                if (const int moves = problem.moves(layer, problem.pawnCount + piece, pawn); moves != kFar) {
                    nearest.emplace_back(moves, piece);
                }
            }
            const auto last = nearest.begin() + std::min<std::ptrdiff_t>(problem.pawnCount, std::ssize(nearest));
            std::ranges::nth_element(nearest, last);
            std::for_each(nearest.begin(), last, [&](const auto& near) { isUseful[near.second] = 1; });
        }
    }
    std::vector<int> useful;
    for (int piece = 0; piece < problem.pieceCount(); ++piece) {
        if (isUseful[piece] || problem.pieces[piece].idleCost > 0 || (!hint.empty() && !hint[piece].empty())) {
            useful.push_back(piece);
        }
    }
    return useful;
}

Relaxation solveWithUsefulPieces(const Problem& problem, const RelaxationRequest& request, Budget& budget) {
    const std::vector<int> useful = usefulPieces(problem, request.hint, budget);
    budget.hold(problem.bytes());
    const Budget::Reservation copy(budget, problem.bytes());
    Problem reduced{.pawnCount = problem.pawnCount, .layerCount = problem.layerCount};
    RelaxationRequest reducedRequest{request.knownBound, request.cutoff, {}, request.usesFirstPass};
    for (int layer = 0; layer < problem.layerCount && budget.spend(); ++layer) {
        reduced.distances[layer].assign(problem.row(layer, 0), problem.row(layer, problem.pawnCount));
    }
    for (const int piece : useful) {
        if (!budget.spend(problem.pawnCount)) {
            return {.bound = request.knownBound};
        }
        reduced.pieces.push_back(problem.pieces[piece]);
        for (int layer = 0; layer < problem.layerCount; ++layer) {
            const int* row = problem.row(layer, problem.pawnCount + piece);
            reduced.distances[layer].insert(reduced.distances[layer].end(), row, row + problem.pawnCount);
        }
        if (!request.hint.empty()) {
            reducedRequest.hint.push_back(request.hint[piece]);
        }
    }
    if (!budget.spend()) {
        return {.bound = request.knownBound};
    }
    Relaxation result = solveWithAllPieces(reduced, reducedRequest, budget);
    if (result.cost < kEndless) {
        Routes routes(problem.pieceCount());
        for (std::size_t place = 0; place < useful.size(); ++place) {
            routes[useful[place]] = std::move(result.routes[place]);
        }
        result.routes = std::move(routes);
    }
    return result;
}

} // namespace

Relaxation solveWithAllPieces(const Problem& problem, const RelaxationRequest& request, Budget& budget) {
    Relaxation result;
    Incumbent incumbent(problem, request.knownBound, request.cutoff);
    if (incumbent.raiseBound(problem.pawnCount)) {
        result.proof = Relaxation::Proof::OneMoveEach;
    }
    if (!request.hint.empty() || problem.pawnCount == 0) {
        incumbent.offer(request.hint.empty() ? Routes(problem.pieceCount()) : request.hint);
    }
    if (problem.pawnCount == 0) {
        incumbent.raiseBound(incumbent.cost());
    } else if (!incumbent.isSettled() && request.usesFirstPass && prefersHeldKarp(problem, budget)) {
        runHeldKarp(problem, incumbent, result, budget);
    } else if (!incumbent.isSettled()) {
        search(problem, request, incumbent, result, budget);
    }
    if (request.keepsSteps && result.proof == Relaxation::Proof::HeldKarp) {
        result.steps = stepsOfTable();
    }
    result.routes = incumbent.routes();
    result.cost = incumbent.cost();
    result.bound = incumbent.bound();
    assert(result.bound <= std::max(result.cost, request.knownBound));
    return result;
}

Relaxation solveRelaxation(const Problem& problem, const RelaxationRequest& request, Budget& budget) {
    assert(problem.isConsistent());
    if (!problem.isSolvable()) {
        return {.bound = kEndless};
    }
    const Budget::Reservation tables(budget, problem.workingBytes());
    // Larger problems seldom lose a piece, and their callers want the heartbeat.
    constexpr int kMostPawnsToPrune = 64;
    const bool hasSparePieces =
        problem.pawnCount <= kMostPawnsToPrune && problem.pieceCount() > 3 * problem.pawnCount + 4;
    return hasSparePieces ? solveWithUsefulPieces(problem, request, budget)
                          : solveWithAllPieces(problem, request, budget);
}

} // namespace chessplan::capture
