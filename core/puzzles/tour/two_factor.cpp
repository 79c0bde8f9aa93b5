#include "core/puzzles/tour/two_factor.hpp"

#include "core/graph/tarjan.hpp"
#include "core/puzzles/tour/trail_search.hpp"

#include <cassert>

namespace chessplan::tour {

void TwoFactor::flip(int from, Arc arc) {
    isChosen_[arc.edge] ^= 1;
    const int change = isChosen(arc.edge) ? 1 : -1;
    degrees_[from] += change;
    degrees_[arc.to] += change;
}

/// Also takes, greedily, whatever edges two vertices both lack.
void TwoFactor::obeyStates(Budget& budget) {
    for (int vertex = 0; vertex < graph_.size() && budget.spend(graph_.arcs(vertex).size()); ++vertex) {
        for (const Arc arc : graph_.arcs(vertex)) {
            const EdgeState state = states[arc.edge];
            if (state == EdgeState::Free ? !isChosen(arc.edge) && degrees_[vertex] < 2 && degrees_[arc.to] < 2
                                         : isChosen(arc.edge) != (state == EdgeState::Fixed)) {
                flip(vertex, arc);
            }
        }
    }
}

Bfs TwoFactor::searchResidual(std::span<const int> sources, bool isForward, Budget& budget) const {
    const auto isWay = [&](int from, Arc arc) {
        return states[arc.edge] == EdgeState::Free && (isChosen(arc.edge) != graph_.isDark(from)) == isForward;
    };
    const std::uint64_t began = budget.spent();
    Bfs bfs(graph_.size());
    bfs.start(sources);
    bfs.finish(graph_.neighboursBy(isWay), budget);
    // Testing each arc makes a vertex dearer than Bfs reckons.
    budget.spend(std::max(began + graph_.stepCount() * bfs.reached().size(), budget.spent()) - budget.spent());
    return bfs;
}

/// A vertex's height is its distance to where flow is wanted: at least the number of vertices when there is no way.
std::vector<int> TwoFactor::measureHeights(Budget& budget) const {
    std::vector<int> wanting;
    for (int vertex = 0; vertex < graph_.size(); ++vertex) {
        if (excess(vertex) < 0) {
            wanting.push_back(vertex);
        }
    }
    return searchResidual(wanting, false, budget).distances();
}

/// Push-relabel, first in first out, for about as long as measuring the heights afresh takes.
void TwoFactor::pushExcess(std::vector<int>& heights, std::vector<int> active, Budget& budget) {
    const int count = graph_.size();
    const std::uint64_t end = budget.spent() + graph_.stepCount() * count;
    for (std::size_t next = 0; next < active.size() && budget.spent() < end; ++next) {
        const int vertex = active[next];
        while (excess(vertex) > 0 && heights[vertex] < count) {
            if (!budget.spend(graph_.arcs(vertex).size() + 1)) {
                return;
            }
            Arc lowest;
            int lowestHeight = count;
            for (const Arc arc : graph_.arcs(vertex)) {
                if (heights[arc.to] < lowestHeight && isResidualArc(vertex, arc)) {
                    lowest = arc;
                    lowestHeight = heights[arc.to];
                }
            }
            heights[vertex] = std::min(lowestHeight + 1, count);
            if (lowestHeight < count) {
                flip(vertex, lowest);
                if (excess(lowest.to) == 1) {
                    active.push_back(lowest.to);
                }
            }
        }
    }
}

void TwoFactor::dropSurplus(Budget& budget) {
    for (int vertex = 0; vertex < graph_.size() && budget.spend(); ++vertex) {
        for (const Arc arc : graph_.arcs(vertex)) {
            if (degrees_[vertex] > 2 && isChosen(arc.edge) && states[arc.edge] == EdgeState::Free) {
                flip(vertex, arc);
            }
        }
    }
}

bool TwoFactor::completeByTrails(Budget& budget) {
    dropSurplus(budget);
    std::optional<TrailSearch> trails;
    for (int vertex = 0; vertex < graph_.size() && budget.spend(); ++vertex) {
        while (degrees_[vertex] < 2) {
            if (!(trails ? *trails : trails.emplace(graph_, *this)).augment(vertex, budget)) {
                signs_ = trails->signs();
                return false;
            }
        }
    }
    return budget.spend();
}

bool TwoFactor::complete(Budget& budget) {
    const int count = graph_.size();
    obeyStates(budget);
    if (!graph_.isBipartite()) {
        return completeByTrails(budget);
    }
    while (budget.spend()) {
        if (isComplete()) {
            return true;
        }
        std::vector<int> heights = measureHeights(budget);
        std::vector<int> active;
        for (int vertex = 0; vertex < count; ++vertex) {
            if (excess(vertex) > 0 && heights[vertex] < count) {
                active.push_back(vertex);
            }
        }
        if (active.empty()) {
            dropSurplus(budget);
            break;
        }
        pushExcess(heights, std::move(active), budget);
    }
    return false;
}

std::vector<int> TwoFactor::starvedVertices(bool dark, Budget& budget) const {
    std::vector<int> first;
    for (int vertex = 0; vertex < graph_.size() && first.empty(); ++vertex) {
        if (graph_.isDark(vertex) == dark && degrees_[vertex] < 2) {
            first.push_back(vertex);
        }
    }
    const Bfs bfs = searchResidual(first, dark, budget);
    std::vector<int> reached(bfs.reached().begin(), bfs.reached().end());
    std::erase_if(reached, [&](int vertex) { return graph_.isDark(vertex) != dark; });
    return reached;
}

std::array<std::vector<int>, 2> TwoFactor::starvedGroups(Budget& budget) const {
    if (!graph_.isBipartite()) {
        std::array<std::vector<int>, 2> groups;
        for (const auto& [vertex, sign] : signs_) {
            if (sign > 0) {
                groups[0].push_back(vertex);
            }
            groups[1].push_back(vertex);
        }
        return groups;
    }
    std::array groups{starvedVertices(true, budget), starvedVertices(false, budget)};
    if (groups[1].size() < groups[0].size()) {
        std::swap(groups[0], groups[1]);
    }
    return groups;
}

void TwoFactor::forEachCycle(Budget& budget, const std::function<void(std::span<const int>)>& visit) const {
    std::vector<bool> isSeen(graph_.size());
    std::vector<int> cycle;
    for (int first = 0; first < graph_.size(); ++first) {
        cycle.clear();
        for (int vertex = first; !isSeen[vertex];) {
            if (!budget.spend(graph_.stepCount())) {
                return;
            }
            isSeen[vertex] = true;
            cycle.push_back(vertex);
            const std::span<const Arc> arcs = graph_.arcs(vertex);
            const auto next =
                std::ranges::find_if(arcs, [&](Arc arc) { return isChosen(arc.edge) && !isSeen[arc.to]; });
            vertex = next == arcs.end() ? first : next->to;
        }
        if (!cycle.empty()) {
            visit(cycle);
        }
    }
}

std::vector<int> TwoFactor::strongComponents(Budget& budget) const {
    assert(isComplete());
    if (!graph_.isBipartite()) {
        struct States {
            const TourGraph& graph;
            [[nodiscard]] int size() const { return graph.stateCount(); }
            [[nodiscard]] std::span<const Arc> arcs(int state) const { return graph.arcs(state / 2); }
        };
        const auto stateAfter = [&](int state, Arc arc) {
            return isFree(arc.edge, state % 2 == 1) ? graph_.stateOf(arc.to, state % 2 == 0) : Tarjan::kNoVertex;
        };
        return Tarjan::strongComponents(States{graph_}, stateAfter, budget);
    }
    const auto headOf = [&](int from, Arc arc) { return isResidualArc(from, arc) ? arc.to : Tarjan::kNoVertex; };
    return Tarjan::strongComponents(graph_, headOf, budget);
}

} // namespace chessplan::tour
