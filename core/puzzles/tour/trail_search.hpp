#pragma once

#include "core/graph/disjoint_sets.hpp"
#include "core/puzzles/tour/two_factor.hpp"

namespace chessplan::tour {

/// Edmonds' blossom search, for 2-factors of a graph with odd cycles.
///
/// A trail takes free edges, unchosen and chosen in turn, and none twice. If it begins and ends with an unchosen edge,
/// each at a vertex that lacks one, flipping it adds an edge. The search grows a tree of states: see stateOf(). An edge
/// that trails can take from both of its ends closes a blossom, round which each vertex is reached in both states.
class TrailSearch {
public:
    /// The graph and the 2-factor, in which no vertex has more than two edges, must outlive it.
    TrailSearch(const TourGraph& graph, TwoFactor& factor);

    /// Gives the vertex one more edge. False when the budget runs out, or there is no 2-factor.
    bool augment(int root, Budget& budget);
    /// After augment() has failed: the vertices reached, with 1 if they have only the root's state, -1 if only the
    /// other, and 0 in a blossom. Those with 1 need more edges than they can get, if there was no blossom. All together
    /// do in any case.
    [[nodiscard]] std::vector<std::pair<int, int>> signs() const;

private:
    static constexpr int kNone = -1;

    /// The trail to a state is the trail to `from`, and then the edge. In a blossom the edge leads to the vertex of
    /// `back`, and the trail to that is then followed backwards.
    struct Label {
        int from = kNone;
        int edge = kNone;
        int back = kNone;
    };

    [[nodiscard]] bool isReached(int state) const { return labels_[state].from != kNone; }
    [[nodiscard]] int firstStateOf(int vertex) const { return reached_[places_[vertex]]; }
    void reach(int state, Label label);
    void scan(int state, std::span<const Arc> arcs);
    void contract(Label bridge);
    void flipTrail();
    void listChosenAtDummy();

    const TourGraph& graph_;
    TwoFactor& factor_;
    std::vector<Label> labels_;
    /// States, in the order found.
    std::vector<int> reached_;
    /// By vertex: where it first comes in reached_.
    std::vector<int> places_;
    /// Each is named after its base, the vertex nearest to the root.
    DisjointSets blossoms_;
    /// Finding these among all of the dummy's would take a pass over the board.
    std::vector<Arc> chosenAtDummy_;
    int goal_ = kNone;
};

} // namespace chessplan::tour
