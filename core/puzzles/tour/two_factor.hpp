#pragma once

#include "core/graph/bfs.hpp"
#include "core/puzzles/tour/graph.hpp"

#include <functional>

namespace chessplan::tour {

/// A choice of edges that aims to give every vertex two, and so to cover the graph with cycles. A tour is a 2-factor
/// with one cycle. In a bipartite graph, finding one is a maximum flow from the dark vertices to the light ones.
/// Any other graph needs a TrailSearch.
///
/// A residual arc is a free edge that is unchosen, taken from its dark vertex, or chosen, taken from its light one.
/// Flipping the edges round a cycle of such arcs gives another 2-factor, and every one can be reached in that way.
class TwoFactor {
public:
    /// By edge. They may change between calls of complete().
    std::vector<EdgeState> states;

    /// The graph must outlive it.
    explicit TwoFactor(const TourGraph& graph)
        : states(graph.edgeLimit()), graph_(graph), isChosen_(graph.edgeLimit()), degrees_(graph.size()) {}

    /// Chooses as many edges as can be, the fixed ones among them and no forbidden one. Says whether every vertex has
    /// two; false too when the budget runs out.
    bool complete(Budget& budget);
    /// After complete() has failed: two groups of vertices in which to look for the cause, the smaller first. They
    /// cannot all have two edges in the second, nor in the first if the graph is bipartite.
    [[nodiscard]] std::array<std::vector<int>, 2> starvedGroups(Budget& budget) const;
    /// After complete() has failed on a graph with odd cycles: see TrailSearch::signs().
    [[nodiscard]] const std::vector<std::pair<int, int>>& signs() const { return signs_; }
    /// When complete: those of the residual graph, by TourGraph::stateOf. A free edge differs between 2-factors only
    /// if the states before and after it have one label. Empty when the budget runs out.
    [[nodiscard]] std::vector<int> strongComponents(Budget& budget) const;
    /// When complete: visits each cycle's vertices, in order, while the budget lasts.
    void forEachCycle(Budget& budget, const std::function<void(std::span<const int>)>& visit) const;

    [[nodiscard]] std::span<const std::uint8_t> chosen() const { return isChosen_; }
    [[nodiscard]] bool isChosen(int edge) const { return isChosen_[edge] != 0; }
    [[nodiscard]] int degree(int vertex) const { return degrees_[vertex]; }
    /// Free, and chosen or not as asked.
    [[nodiscard]] bool isFree(int edge, bool chosen) const {
        return states[edge] == EdgeState::Free && isChosen(edge) == chosen;
    }
    [[nodiscard]] bool isResidualArc(int from, Arc arc) const { return isFree(arc.edge, !graph_.isDark(from)); }
    void flip(int from, Arc arc);

private:
    /// Positive where flow waits to leave by a residual arc, and negative where it is wanted.
    [[nodiscard]] int excess(int vertex) const {
        return graph_.isDark(vertex) ? 2 - degrees_[vertex] : degrees_[vertex] - 2;
    }
    [[nodiscard]] bool isComplete() const { return std::ranges::count(degrees_, 2) == graph_.size(); }
    [[nodiscard]] Bfs searchResidual(std::span<const int> sources, bool isForward, Budget& budget) const;
    void obeyStates(Budget& budget);
    [[nodiscard]] std::vector<int> measureHeights(Budget& budget) const;
    void pushExcess(std::vector<int>& heights, std::vector<int> active, Budget& budget);
    void dropSurplus(Budget& budget);
    bool completeByTrails(Budget& budget);
    [[nodiscard]] std::vector<int> starvedVertices(bool dark, Budget& budget) const;

    const TourGraph& graph_;
    std::vector<std::uint8_t> isChosen_;
    std::vector<int> degrees_;
    std::vector<std::pair<int, int>> signs_;
};

} // namespace chessplan::tour
