#pragma once

#include "core/base/random.hpp"
#include "core/puzzles/tour/cover.hpp"
#include "core/puzzles/tour/strands.hpp"

#include <deque>

namespace chessplan::tour {

/// The heuristic: merges the loops of a complete cover into one. Its failure proves nothing.
///
/// It takes a link that leaves a small loop, finds a short cycle of turns through it, and flips that cycle unless
/// loops would multiply. Four turns are the classic exchange of two parallel moves; turns through a hub are Pósa's
/// rotations of an open end. The work is local, so large boards cost about the same for each square as small ones.
class Merger {
public:
    /// The graph and the cover must outlive it.
    Merger(const LinkGraph& graph, Cover& cover, Budget& budget);

    /// Says whether the cover is now one loop. Gives up after this much work with no new fewest loops.
    bool merge(std::uint64_t patience, Budget& budget);
    /// A node from each loop that is still to be merged.
    [[nodiscard]] std::vector<int> strays(Budget& budget);

private:
    struct Turn {
        int from = 0;
        Arc arc;
    };

    void watch(int node);
    [[nodiscard]] bool isInMainLoop(int node) { return 2 * strands_.sizeOfStrand(node) > graph_.nodeCount(); }
    [[nodiscard]] std::optional<Turn> pickExit(int member);
    bool findCycle(Turn first, std::size_t reach, Budget& budget);
    void flipCycle();
    void tryToMerge(int member, Budget& budget);

    const LinkGraph& graph_;
    Cover& cover_;
    Strands strands_;
    Random random_{1};
    /// Holds a node of every loop but the one, if any, that has most of the nodes.
    std::deque<int> watched_;
    std::vector<bool> isWatched_;
    std::uint64_t misses_ = 0;

    /// The breadth-first search's turns, each with the place of the turn before it.
    std::vector<std::pair<Turn, int>> frontier_;
    std::vector<bool> isReached_;
    std::vector<Turn> cycle_;
};

} // namespace chessplan::tour
