#pragma once

#include "core/base/random.hpp"
#include "core/puzzles/tour/splay_paths.hpp"
#include "core/puzzles/tour/two_factor.hpp"

#include <deque>

namespace chessplan::tour {

/// The heuristic: patches the cycles of a complete 2-factor into one. Its failure proves nothing.
///
/// It takes an edge that leaves a small cycle, finds an exchange (a short cycle of residual arcs) through it, and flips
/// that unless cycles would multiply. Four arcs swap two parallel moves; arcs through a dummy are Pósa's rotations of
/// an open end. The work is local, so large boards cost about the same for each square as small ones.
/// In a graph with odd cycles, an exchange is any closed trail of free edges that are unchosen and chosen in turn.
class CyclePatcher {
public:
    /// The graph and the 2-factor must outlive it.
    CyclePatcher(const TourGraph& graph, TwoFactor& factor, Budget& budget);

    /// Says whether the 2-factor is now one cycle. Gives up after this much work with no new fewest cycles.
    bool patch(std::uint64_t patience, Budget& budget);
    /// A vertex from each cycle that is still to be merged.
    [[nodiscard]] std::vector<int> strays(Budget& budget);

private:
    struct ResidualArc {
        int from = 0;
        Arc arc;
    };

    void watch(int vertex);
    [[nodiscard]] bool isInMainCycle(int vertex) { return 2 * paths_.sizeOfPiece(vertex) > graph_.size(); }
    [[nodiscard]] std::optional<ResidualArc> pickExit(int member);
    [[nodiscard]] int stateAfter(Arc arc) const { return graph_.stateOf(arc.to, !factor_.isChosen(arc.edge)); }
    [[nodiscard]] bool repeatsAnEdge() const;
    bool findExchange(ResidualArc first, std::size_t reach, Budget& budget);
    void flipExchange();
    void tryToMerge(int member, Budget& budget);

    const TourGraph& graph_;
    TwoFactor& factor_;
    SplayPaths paths_;
    Random random_{1};
    /// Holds a vertex of every cycle but the one, if any, that has most of the vertices.
    std::deque<int> watched_;
    std::vector<bool> isWatched_;
    std::uint64_t misses_ = 0;

    /// The breadth-first search's arcs, each with the place of the arc before it.
    std::vector<std::pair<ResidualArc, int>> frontier_;
    /// By TourGraph::stateOf.
    std::vector<bool> isReached_;
    std::vector<ResidualArc> exchange_;
};

} // namespace chessplan::tour
