#include "core/puzzles/capture/search/relaxation.hpp"

#include "core/puzzles/capture/relaxed/construction.hpp"
#include "core/puzzles/capture/relaxed/forest_bound.hpp"
#include "core/puzzles/capture/relaxed/subset_table.hpp"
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

using Proof = Relaxation::Proof;

/// Polishes the routes and tries the forest bound, which settles most small problems with one layer.
void runFirstPass(const Problem& problem, Standing& standing, Improver& improver, Relaxation& result, Budget& budget) {
    const auto tryForests = [&](int rounds) {
        if (!standing.isSettled() && standing.raiseBound(forestBound(problem, standing.goal(), rounds, budget))) {
            result.proof = Proof::Forest;
        }
    };
    const auto shake = [&](int times) {
        if (!standing.isSettled()) {
            Budget part = budget.part(kMostShakingWork);
            improver.shakeBest(times, part);
            budget.spend(part.spent());
        }
    };
    tryForests(1);
    const bool isPromising = problem.layerCount == 1 && problem.pawnCount <= kMostPawnsForTolls;
    shake(problem.pawnCount / 2);
    if (isPromising) {
        tryForests(kTollRounds);
    }
    if (standing.cost() <= standing.bound() + kCloseGap) {
        shake(problem.pawnCount);
    }
}

void runSubsetTable(const Problem& problem, Standing& standing, Relaxation& result, Budget& budget) {
    if (const std::optional<Routes> routes = solveBySubsets(problem, budget)) {
        standing.offer(*routes);
        result.proof = standing.raiseBound(standing.cost()) ? Proof::SubsetTable : result.proof;
    }
}

/// Whether the table is quicker even than the first pass, which seldom settles two layers.
bool prefersSubsetTable(const Problem& problem, const Budget& budget) {
    const std::optional<std::uint64_t> steps = subsetTableSteps(problem, budget);
    return steps && *steps <= (problem.layerCount == 2 ? kSmallTableSteps : kQuickTableSteps);
}

void search(const Problem& problem, const RelaxationRequest& request, Standing& standing, Relaxation& result,
            Budget& budget) {
    const auto heartbeat = [&] {
        if (request.heartbeat && !request.heartbeat(standing)) {
            standing.abandon();
        }
    };
    const Neighbours neighbours(problem, budget);
    const std::optional<Routes> start = standing.cost() < kEndless
                                            ? standing.routes()
                                            : routesFromLegs(problem, shortLegs(problem, neighbours), budget);
    if (!start) {
        return;
    }
    Improver improver(problem, neighbours, standing, 1);
    if (request.usesFirstPass) {
        improver.startFrom(*start, budget);
        heartbeat();
        runFirstPass(problem, standing, improver, result, budget);
    } else {
        standing.offer(*start);
    }
    heartbeat();
    // Where there is a table, the search gets only as long as that would take, which caps the worst case.
    const std::uint64_t steps = request.usesFirstPass ? subsetTableSteps(problem, budget).value_or(0) : 0;
    const bool hasTable = steps > 0;
    if (!standing.isSettled() && standing.cost() < kEndless && !budget.isExhausted() &&
        (!hasTable || steps > kSmallTableSteps)) {
        const std::int64_t before = standing.bound();
        Budget part = budget.part(steps / 4);
        result.cases = branchAndCut(problem, neighbours, standing, improver, heartbeat, hasTable ? part : budget);
        result.proof = standing.bound() > before ? Proof::LinearProgram : result.proof;
        budget.spend(part.spent());
    }
    if (hasTable && !standing.isSettled()) {
        runSubsetTable(problem, standing, result, budget);
    }
}

Relaxation solveWithAllPieces(const Problem& problem, const RelaxationRequest& request, Budget& budget) {
    Relaxation result;
    Standing standing(problem, request.knownBound, request.cutoff);
    if (standing.raiseBound(problem.pawnCount)) {
        result.proof = Proof::OneMoveEach;
    }
    if (!request.hint.empty() || problem.pawnCount == 0) {
        standing.offer(request.hint.empty() ? Routes(problem.pieceCount()) : request.hint);
    }
    if (problem.pawnCount == 0) {
        standing.raiseBound(standing.cost());
    } else if (!standing.isSettled() && request.usesFirstPass && prefersSubsetTable(problem, budget)) {
        runSubsetTable(problem, standing, result, budget);
    } else if (!standing.isSettled()) {
        search(problem, request, standing, result, budget);
    }
    result.routes = standing.routes();
    result.cost = standing.cost();
    result.bound = standing.bound();
    assert(result.bound <= std::max(result.cost, request.knownBound));
    return result;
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
    if (!budget.fits(2 * problem.bytes())) {
        budget.giveUpForMemory();
    }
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

Relaxation solveRelaxation(const Problem& problem, const RelaxationRequest& request, Budget& budget) {
    assert(problem.isConsistent());
    if (!problem.isSolvable()) {
        return {.bound = kEndless};
    }
    // Larger problems seldom lose a piece, and their callers want the heartbeat.
    constexpr int kMostPawnsToPrune = 64;
    const bool hasSparePieces =
        problem.pawnCount <= kMostPawnsToPrune && problem.pieceCount() > 3 * problem.pawnCount + 4;
    return hasSparePieces ? solveWithUsefulPieces(problem, request, budget)
                          : solveWithAllPieces(problem, request, budget);
}

} // namespace chessplan::capture
