#include "core/puzzles/tour/search.hpp"

#include "core/puzzles/tour/bottlenecks.hpp"
#include "core/puzzles/tour/branching.hpp"
#include "core/puzzles/tour/exact.hpp"
#include "core/puzzles/tour/merging.hpp"
#include "core/puzzles/tour/sweep.hpp"

#include <algorithm>
#include <numeric>

namespace chessplan::tour {
namespace {

/// The graph, the deduction and the merger together.
constexpr std::size_t kBytesPerSquare = 200;
constexpr std::uint64_t kFirstPatience = 50'000;
constexpr std::uint64_t kPatiencePerNode = 50;
constexpr std::uint64_t kMostPatience = std::uint64_t{1} << 40;
/// The exact methods' turns, as multiples of the merger's.
constexpr std::uint64_t kSweepShare = 16;
constexpr std::uint64_t kBranchingShare = 4;
constexpr std::uint64_t kSatShare = 2;
constexpr int kWidestSweep = 4;
/// For each exact method. More would take too long to free after Stop.
constexpr std::size_t kMostBytesEach = 300'000'000;
constexpr int kFirstRegionSize = 200;
/// A SAT solver with more nodes than this takes too long to free after Stop.
constexpr int kLargestRegion = 4'000;

/// The squares nearest to the seeds, or every node when there are no more than `size`.
std::vector<int> regionAround(const LinkGraph& graph, std::span<const int> seeds, int size) {
    std::vector<int> region;
    if (size >= graph.nodeCount()) {
        region.resize(graph.nodeCount());
        std::iota(region.begin(), region.end(), 0);
        return region;
    }
    std::vector<bool> isTaken(graph.nodeCount());
    const auto take = [&](int node, int limit) {
        if (!graph.isHub(node) && !isTaken[node] && std::ssize(region) < limit) {
            isTaken[node] = true;
            region.push_back(node);
        }
    };
    for (const int seed : seeds) {
        take(seed, size / 4);
    }
    for (std::size_t next = 0; next < region.size();) {
        for (const Arc arc : graph.arcs(region[next++])) {
            take(arc.to, size);
        }
    }
    return region;
}

Verdict verdictAlong(const LinkGraph& graph, std::span<const std::uint8_t> isChosen, Budget& budget) {
    std::optional<Route> route = graph.routeAlong(isChosen, budget);
    return route ? Verdict::found(std::move(*route)) : Verdict{};
}

/// Gives an exact method its turn, and drops it if it cannot tell.
template <typename Method>
Verdict takeTurn(std::optional<Method>& method, const LinkGraph& graph, std::uint64_t work, Budget& budget) {
    Budget turn = budget.part(work);
    const Finding finding = method->run(turn);
    budget.spend(turn.spent());
    if (finding == Finding::Tour) {
        return verdictAlong(graph, method->chosen(), budget);
    }
    if (finding == Finding::NoTour) {
        return Verdict::refuted(method->reason());
    }
    if (finding == Finding::CannotTell) {
        method.reset();
    }
    return {};
}

Verdict mergeOrRefute(const LinkGraph& graph, Size size, Deduction& deduction, Budget& budget) {
    const std::size_t bytesEach =
        std::min(kMostBytesEach, (budget.limits().memoryBytes - kBytesPerSquare * graph.squareCount()) / 3);
    const int largestRegion =
        static_cast<int>(std::min<std::size_t>(kLargestRegion, bytesEach / ExactSearch::kBytesPerNode));
    Merger merger(graph, deduction.cover(), budget);
    std::optional<Sweep> sweep;
    std::optional<Branching> branching;
    std::optional<ExactSearch> exact;
    int regionSize = kFirstRegionSize;
    std::uint64_t patience = kFirstPatience + kPatiencePerNode * graph.nodeCount();
    for (int round = 0; !merger.merge(patience, budget); ++round) {
        if (largestRegion < std::min(kFirstRegionSize, graph.nodeCount())) {
            budget.giveUpForMemory();
        }
        if (budget.isExhausted()) {
            return {};
        }
        if (round == 0 && std::min(size.width, size.height) <= kWidestSweep) {
            sweep.emplace(graph, deduction.states(), size, bytesEach);
        }
        if (round == 0) {
            branching.emplace(graph, deduction, bytesEach);
        }
        Verdict verdict = sweep ? takeTurn(sweep, graph, kSweepShare * patience, budget) : Verdict{};
        if (verdict.status == Status::Unproven && branching && budget.spend()) {
            verdict = takeTurn(branching, graph, kBranchingShare * patience, budget);
        }
        if (verdict.status == Status::Unproven && budget.spend()) {
            if (!exact) {
                exact.emplace(graph, deduction.states(), regionAround(graph, merger.strays(budget), regionSize),
                              budget);
            }
            verdict = takeTurn(exact, graph, kSatShare * patience, budget);
        }
        if (verdict.status != Status::Unproven) {
            return verdict;
        }
        if (regionSize < graph.nodeCount()) {
            exact.reset();
            regionSize = std::min(2 * regionSize, largestRegion);
        }
        patience = std::min(2 * patience, kMostPatience);
    }
    return verdictAlong(graph, deduction.cover().chosen(), budget);
}

} // namespace

Verdict search(const Errand& errand, Budget& budget) {
    if (!budget.fits(kBytesPerSquare * errand.board.openCount())) {
        budget.giveUpForMemory();
        return {};
    }
    const std::optional<LinkGraph> graph = LinkGraph::of(errand, budget);
    if (!graph) {
        return {};
    }
    if (std::optional<Reason> reason = refuteByBottlenecks(errand, *graph, budget)) {
        return Verdict::refuted(std::move(*reason));
    }
    if (!budget.spend()) {
        return {};
    }
    if (errand.isClosed && graph->squareCount() == 2) {
        // The one tour that uses a link twice.
        const int first = graph->start().value_or(0);
        return Verdict::found({graph->squareOf(first), graph->squareOf(1 - first)});
    }
    Deduction deduction(*graph);
    if (std::optional<Reason> reason = deduction.refute(budget)) {
        return Verdict::refuted(std::move(*reason));
    }
    return budget.spend() ? mergeOrRefute(*graph, errand.board.size(), deduction, budget) : Verdict{};
}

} // namespace chessplan::tour
