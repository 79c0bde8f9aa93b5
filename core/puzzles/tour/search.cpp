#include "core/graph/bfs.hpp"
#include "core/puzzles/tour/bottlenecks.hpp"
#include "core/puzzles/tour/branching.hpp"
#include "core/puzzles/tour/cycle_patcher.hpp"
#include "core/puzzles/tour/frontier_dp.hpp"
#include "core/puzzles/tour/sat_search.hpp"

#include <numeric>

namespace chessplan::tour {
namespace {

constexpr std::uint64_t kFirstPatience = 50'000;
constexpr std::uint64_t kPatiencePerVertex = 50;
constexpr std::uint64_t kMostPatience = std::uint64_t{1} << 40;
/// The exact methods' turns, as multiples of the patcher's.
constexpr std::uint64_t kFrontierShare = 16;
constexpr std::uint64_t kBranchingShare = 4;
constexpr std::uint64_t kSatShare = 2;
/// The turns that the patcher still gets once every exact method is out of memory.
constexpr int kLastTurns = 2;
/// The frontier DP is tried on a board so many squares across, or if the piece's moves span so many squares of it.
constexpr int kWidestFrontier = 4;
constexpr int kLongestFrontier = 9;
/// For each exact method. More would take too long to free after Stop.
constexpr std::size_t kMostBytesEach = 300'000'000;
constexpr int kFirstRegionSize = 200;
/// A SAT solver with more vertices than this takes too long to free after Stop.
constexpr int kLargestRegion = 4'000;

/// The graph, the propagator and the patcher together. Odd cycles double the states that they search.
std::size_t bytesToSearch(const TourProblem& problem) {
    const MoveSet& moves = problem.moves();
    return (128 + 9 * moves.steps().size() + (moves.changesColour() ? 0 : 60)) * problem.board.openCount();
}

/// The squares nearest to the seeds, or every vertex when there are no more than `size`.
std::vector<int> regionAround(const TourGraph& graph, std::vector<int> seeds, int size) {
    if (size >= graph.size()) {
        std::vector<int> all(graph.size());
        std::iota(all.begin(), all.end(), 0);
        return all;
    }
    std::erase_if(seeds, [&](int seed) { return graph.isDummy(seed); });
    seeds.resize(std::min<std::size_t>(seeds.size(), size / 4));
    const auto isToSquare = [&](int, Arc arc) { return !graph.isDummy(arc.to); };
    Bfs bfs(graph.size());
    bfs.start(seeds);
    for (Budget unlimited; std::ssize(bfs.reached()) < size && bfs.grow(graph.neighboursBy(isToSquare), unlimited);) {
    }
    return {bfs.reached().begin(), bfs.reached().begin() + std::min<std::ptrdiff_t>(size, std::ssize(bfs.reached()))};
}

/// Gives an exact method its turn, if it is still in, and drops it if it cannot tell.
template <typename Method>
Verdict takeTurn(std::optional<Method>& method, const TourGraph& graph, std::uint64_t work, Budget& budget) {
    Finding finding = Finding::Interrupted;
    if (method && budget.spend()) {
        budget.lend(work, [&](Budget& turn) { finding = method->run(turn); });
    }
    if (finding == Finding::CannotTell) {
        method.reset();
    }
    return {.route = finding == Finding::Tour ? graph.routeAlong(method->chosen(), budget) : Route(),
            .refutation = finding == Finding::NoTour ? method->proof() : Proof()};
}

Verdict patchOrRefute(const TourProblem& problem, const TourGraph& graph, Propagator& propagator, Budget& budget) {
    const Size size = problem.board.size();
    const int across = std::min(size.width, size.height);
    const std::size_t bytesEach = std::min(kMostBytesEach, (budget.limits().memoryBytes - bytesToSearch(problem)) / 3);
    const std::size_t satBytes = SatSearch::bytesPerVertex(graph);
    const int wantedRegion = std::min({kLargestRegion, graph.size(), static_cast<int>(kMostBytesEach / satBytes)});
    const int largestRegion = std::min(wantedRegion, static_cast<int>(bytesEach / satBytes));
    int regionSize = std::min(kFirstRegionSize, graph.size());
    const bool hasRoomForSat = regionSize <= largestRegion;
    CyclePatcher patcher(graph, propagator.factor(), budget);
    std::optional<FrontierDp> frontier;
    std::optional<Branching> branching;
    std::optional<SatSearch> sat;
    std::uint64_t patience = kFirstPatience + kPatiencePerVertex * graph.size();
    for (int round = 0, turnsAlone = 0; !patcher.patch(patience, budget); ++round) {
        if (budget.isExhausted()) {
            return {};
        }
        if (round == 0 && (across <= kWidestFrontier || across * problem.moves().reach() <= kLongestFrontier)) {
            frontier.emplace(graph, propagator.states(), size, bytesEach);
        }
        if (round == 0) {
            branching.emplace(graph, propagator, bytesEach);
        }
        Verdict verdict = takeTurn(frontier, graph, kFrontierShare * patience, budget);
        verdict = verdict ? std::move(verdict) : takeTurn(branching, graph, kBranchingShare * patience, budget);
        // A SAT solver that is refused memory cannot be freed.
        if (!verdict && hasRoomForSat && !sat && budget.spend() && budget.secure(regionSize * satBytes)) {
            sat.emplace(graph, propagator.states(), regionAround(graph, patcher.strays(budget), regionSize), budget);
        }
        verdict = verdict ? std::move(verdict) : takeTurn(sat, graph, kSatShare * patience, budget);
        if (verdict) {
            return verdict;
        }
        // The SAT search is out when the widest window that fits, if any, cannot tell.
        if (!frontier && !branching && !sat && regionSize >= largestRegion && largestRegion < wantedRegion &&
            turnsAlone++ == kLastTurns) {
            budget.giveUpForMemory();
        }
        if (hasRoomForSat && regionSize < graph.size()) {
            sat.reset();
            regionSize = std::min(2 * regionSize, largestRegion);
        }
        patience = std::min(2 * patience, kMostPatience);
    }
    return {.route = graph.routeAlong(propagator.factor().chosen(), budget)};
}

} // namespace

Verdict search(const TourProblem& problem, Budget& budget) {
    if (!budget.hold(bytesToSearch(problem))) {
        return {};
    }
    const std::optional<TourGraph> graph = TourGraph::of(problem, budget);
    if (!graph) {
        return {};
    }
    if (Proof proof = refuteByBottlenecks(problem, *graph, budget); proof || !budget.spend()) {
        return {.refutation = std::move(proof)};
    }
    if (problem.isClosed && graph->squareCount() == 2) {
        // The one tour that uses an edge twice.
        const int first = graph->start().value_or(0);
        return {.route = {graph->squares[first], graph->squares[1 - first]}};
    }
    Propagator propagator(*graph);
    if (Proof proof = propagator.refute(budget); proof || !budget.spend()) {
        return {.refutation = std::move(proof)};
    }
    return patchOrRefute(problem, *graph, propagator, budget);
}

} // namespace chessplan::tour
