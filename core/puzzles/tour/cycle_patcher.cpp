#include "core/puzzles/tour/cycle_patcher.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace chessplan::tour {
namespace {

/// The work of one operation on the paths.
constexpr std::uint64_t kSplayWork = 16;
/// An exchange is sought among this many vertices, or more for a piece with many steps. Then among four times as many;
/// every fourth, 16 times; and so on.
constexpr std::size_t kShortReach = 64;
/// One in this many: arcs that a search overlooks, so that it finds new exchanges; and flips kept that add a cycle.
constexpr int kOverlookOdds = 8;
constexpr int kSetbackOdds = 32;
/// A long exchange is a rare chance, and the cycles that it splits off on its way are mostly easy to merge again.
constexpr int kArcsPerSetback = 16;

} // namespace

CyclePatcher::CyclePatcher(const TourGraph& graph, TwoFactor& factor, Budget& budget)
    : graph_(graph), factor_(factor), paths_(graph.size()), isWatched_(graph.size()), isReached_(graph.stateCount()) {
    factor.forEachCycle(budget, [&](std::span<const int> cycle) {
        paths_.addCycle(cycle);
        watch(cycle.front());
    });
}

void CyclePatcher::watch(int vertex) {
    if (!isWatched_[vertex]) {
        isWatched_[vertex] = true;
        watched_.push_back(vertex);
    }
}

/// An arc at a random vertex of the member's cycle, by an edge that is not chosen. Best is one to another cycle.
std::optional<CyclePatcher::ResidualArc> CyclePatcher::pickExit(int member) {
    const int vertex = paths_.vertexAt(member, random_.below(paths_.sizeOfPiece(member)));
    const std::span<const Arc> arcs = graph_.arcs(vertex);
    const std::size_t offset = random_.below(static_cast<int>(arcs.size()));
    std::optional<ResidualArc> inward;
    for (std::size_t tried = 0; tried < std::min(arcs.size(), graph_.stepCount() + 1); ++tried) {
        const Arc arc = arcs[(offset + tried) % arcs.size()];
        const ResidualArc step =
            graph_.isDark(vertex) ? ResidualArc{vertex, arc} : ResidualArc{arc.to, {vertex, arc.edge}};
        if (factor_.isResidualArc(step.from, step.arc)) {
            if (!paths_.areTogether(vertex, arc.to)) {
                return step;
            }
            inward = step;
        }
    }
    return random_.below(kOverlookOdds) == 0 ? inward : std::nullopt;
}

/// A walk round an odd cycle can come back by the edge that it left by.
bool CyclePatcher::repeatsAnEdge() const {
    std::vector<int> edges(exchange_.size());
    std::ranges::transform(exchange_, edges.begin(), [](const ResidualArc& step) { return step.arc.edge; });
    std::ranges::sort(edges);
    return std::ranges::adjacent_find(edges) != edges.end();
}

/// Breadth first, but no Bfs: it draws lots for each arc to a new vertex, and stops in the middle of a ring.
bool CyclePatcher::findExchange(ResidualArc first, std::size_t reach, Budget& budget) {
    frontier_.assign(1, {first, -1});
    isReached_[stateAfter(first.arc)] = true;
    exchange_.clear();
    for (int next = 0; next < std::ssize(frontier_) && frontier_.size() < reach && exchange_.empty(); ++next) {
        const int vertex = frontier_[next].first.arc.to;
        const bool takesChosen = !factor_.isChosen(frontier_[next].first.arc.edge);
        const std::span<const Arc> arcs = graph_.arcs(vertex);
        // A dummy leads everywhere; a sample of its edges keeps the search short.
        const std::size_t count = std::min(arcs.size(), reach);
        if (!budget.spend(count)) {
            break;
        }
        std::size_t place = random_.below(static_cast<int>(arcs.size()));
        for (std::size_t tried = 0; tried < count && exchange_.empty(); ++tried) {
            place = place + 1 == arcs.size() ? 0 : place + 1;
            const Arc arc = arcs[place];
            const int state = graph_.stateOf(arc.to, !takesChosen);
            if (isReached_[state] || !factor_.isFree(arc.edge, takesChosen)) {
                continue;
            }
            if (frontier_.size() < kShortReach && random_.below(kOverlookOdds) == 0) {
                continue;
            }
            isReached_[state] = true;
            frontier_.emplace_back(ResidualArc{vertex, arc}, next);
            if (arc.to == first.from && takesChosen) {
                for (int step = static_cast<int>(frontier_.size()) - 1; step >= 0; step = frontier_[step].second) {
                    exchange_.push_back(frontier_[step].first);
                }
            }
        }
    }
    for (const auto& [step, before] : frontier_) {
        isReached_[stateAfter(step.arc)] = false;
    }
    return !exchange_.empty() && (graph_.isBipartite() || !repeatsAnEdge());
}

void CyclePatcher::flipExchange() {
    for (const auto& [from, arc] : exchange_) {
        if (factor_.isChosen(arc.edge)) {
            paths_.cut(from, arc.to);
        }
    }
    for (const auto& [from, arc] : exchange_) {
        factor_.flip(from, arc);
        if (factor_.isChosen(arc.edge)) {
            paths_.join(from, arc.to);
        }
    }
}

void CyclePatcher::tryToMerge(int member, Budget& budget) {
    const std::optional<ResidualArc> exit = pickExit(member);
    if (!exit) {
        return;
    }
    const std::size_t reach = kShortReach * std::max<std::size_t>(graph_.stepCount() / 6, 1);
    if (!findExchange(*exit, reach, budget)) {
        const int doublings = std::min(std::countr_zero(++misses_), 20) / 2 * 2;
        if (!findExchange(*exit, 4 * reach << doublings, budget)) {
            return;
        }
    }
    const int before = paths_.cycleCount();
    flipExchange();
    budget.spend(2 * kSplayWork * exchange_.size());
    const int added = paths_.cycleCount() - before;
    const int tolerated =
        static_cast<int>(exchange_.size()) / kArcsPerSetback + (random_.below(kSetbackOdds) == 0 ? 1 : 0);
    if (added > tolerated) {
        flipExchange();
        return;
    }
    for (const ResidualArc& step : exchange_) {
        if (factor_.isChosen(step.arc.edge)) {
            watch(step.from);
        }
    }
}

bool CyclePatcher::patch(std::uint64_t patience, Budget& budget) {
    int fewest = paths_.cycleCount();
    std::uint64_t lastGain = budget.spent();
    while (budget.spend(4 * kSplayWork) && paths_.cycleCount() > 1 && budget.spent() - lastGain < patience) {
        const int member = watched_.front();
        watched_.pop_front();
        isWatched_[member] = false;
        if (!isInMainCycle(member)) {
            watch(member);
            tryToMerge(member, budget);
        }
        if (paths_.cycleCount() < fewest) {
            fewest = paths_.cycleCount();
            lastGain = budget.spent();
        }
    }
    return budget.spend() && paths_.cycleCount() == 1;
}

std::vector<int> CyclePatcher::strays(Budget& budget) {
    std::vector<int> vertices;
    for (const int vertex : watched_) {
        if (budget.spend(kSplayWork) && !isInMainCycle(vertex)) {
            vertices.push_back(vertex);
        }
    }
    return vertices;
}

} // namespace chessplan::tour
