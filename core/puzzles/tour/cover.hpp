#pragma once

#include "core/puzzles/tour/link_graph.hpp"

namespace chessplan::tour {

/// A choice of links that aims to give every node two, and so to cover the graph with loops. A tour is such a cover
/// with one loop. Finding one is a maximum flow from the dark nodes to the light ones.
///
/// A turn is a free link that is unchosen, taken from its dark node, or chosen, taken from its light node. Flipping
/// the links round a cycle of turns gives another cover, and every cover can be reached in that way.
class Cover {
public:
    /// The graph and the states must outlive the cover. The states may change between calls of complete().
    Cover(const LinkGraph& graph, std::span<const LinkState> states);
    /// A copy that obeys other states.
    Cover(Cover other, std::span<const LinkState> states) : Cover(std::move(other)) { states_ = states; }

    /// Chooses as many links as can be, the fixed ones among them and no struck one. Says whether every node has
    /// two; false too when the budget runs out.
    bool complete(Budget& budget);
    /// After complete() has failed: a group of nodes of this colour that cannot all have two links.
    [[nodiscard]] std::vector<int> starvedNodes(bool dark, Budget& budget) const;
    /// For a complete cover: numbers the nodes so that a free link differs between covers exactly when its two nodes
    /// have one number. Empty when the budget runs out.
    [[nodiscard]] std::vector<int> flexibleParts(Budget& budget) const;
    /// For a complete cover: visits each loop's nodes, in order, while the budget lasts.
    void forEachLoop(Budget& budget, const std::function<void(std::span<const int>)>& visit) const;

    [[nodiscard]] std::span<const std::uint8_t> chosen() const { return isChosen_; }
    [[nodiscard]] bool isChosen(int link) const { return isChosen_[link] != 0; }
    [[nodiscard]] bool isTurn(int from, Arc arc) const {
        return states_[arc.link] == LinkState::Free && isChosen(arc.link) != graph_.isDark(from);
    }
    void flip(int from, Arc arc);

private:
    /// Positive where flow waits to leave by a turn, and negative where it is wanted.
    [[nodiscard]] int excess(int node) const { return graph_.isDark(node) ? 2 - degrees_[node] : degrees_[node] - 2; }
    [[nodiscard]] bool isTurnBack(int to, Arc arc) const {
        return states_[arc.link] == LinkState::Free && isChosen(arc.link) == graph_.isDark(to);
    }
    void obeyStates(Budget& budget);
    void measureHeights(std::vector<int>& heights, Budget& budget) const;
    void pushExcess(std::vector<int>& heights, std::vector<int> active, Budget& budget);
    void dropSurplus(Budget& budget);

    const LinkGraph& graph_;
    std::span<const LinkState> states_;
    std::vector<std::uint8_t> isChosen_;
    std::vector<int> degrees_;
};

} // namespace chessplan::tour
