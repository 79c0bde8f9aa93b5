#pragma once

#include "core/graph/move_graph.hpp"
#include "core/puzzles/tour/problem.hpp"

namespace chessplan::tour {

/// An edge as seen from one of its two vertices.
struct Arc {
    int to = 0;
    int edge = 0;
};

/// The edge that a case of a search is split on, or none if the forced moves refute the case.
struct Split {
    static constexpr int kNone = -1;

    int from = kNone;
    Arc arc;
};

/// Every tour uses a fixed edge, and none a forbidden one.
enum class EdgeState : std::uint8_t { Free, Fixed, Forbidden };

/// How far an exact method has got.
enum class Finding {
    Tour,
    NoTour,      ///< Proven.
    Interrupted, ///< The budget ran out. It can be run again.
    CannotTell   ///< More work would not help.
};

/// A problem as a graph, whose Hamiltonian cycles are exactly the problem's routes.
///
/// The first vertices are the open squares, joined by moves. An open route gets one or two dummy vertices, which lead
/// from each square where it may end back to each square where it may start.
class TourGraph : public MoveGraph<Arc> {
public:
    /// The colours, if there are any, must add up, on two squares or more. Nothing when out of budget.
    static std::optional<TourGraph> of(const TourProblem& problem, Budget& budget);

    [[nodiscard]] int squareCount() const { return static_cast<int>(squares.size()); }
    /// The piece's steps, which is also the work of looking at a vertex.
    [[nodiscard]] std::size_t stepCount() const { return stepCount_; }
    /// Every edge's number is below this, though not every number is an edge.
    [[nodiscard]] int edgeLimit() const { return firstEdgeOf(size()); }
    [[nodiscard]] bool hasDummies() const { return size() > squareCount(); }
    [[nodiscard]] bool isDummy(int vertex) const { return vertex >= squareCount(); }
    /// Every edge joins a dark vertex to a light one, by a Colouring. If not, all vertices count as dark.
    [[nodiscard]] bool isBipartite() const { return isBipartite_; }
    /// Where a walk is that takes chosen and unchosen edges in turn: on a vertex, with one or the other to come next.
    /// In a bipartite graph the vertex's colour says which.
    [[nodiscard]] int stateOf(int vertex, bool takesChosen) const {
        return isBipartite_ ? vertex : 2 * vertex + (takesChosen ? 1 : 0);
    }
    [[nodiscard]] int stateCount() const { return stateOf(size(), false); }
    [[nodiscard]] bool isDark(int vertex) const { return isDark_[vertex] != 0; }
    /// Leaves out the dummies.
    [[nodiscard]] std::vector<Square> squaresOf(std::span<const int> vertices) const;
    [[nodiscard]] std::optional<int> start() const { return start_; }
    /// Whether an open route may have a free end on this square. A given start is no free end.
    [[nodiscard]] bool mayEndOn(int vertex) const {
        return vertex != start_ && degree(vertex) > 0 && isDummy(arcs(vertex).back().to);
    }
    /// The edges that are part of the question, each with one of its vertices: dummy to dummy, and start to dummy.
    [[nodiscard]] const std::vector<std::pair<int, Arc>>& givenEdges() const { return givenEdges_; }
    /// The arcs that pass `test(from, arc)`, as Bfs takes a graph.
    [[nodiscard]] auto neighboursBy(auto test) const {
        return [this, test](int vertex, const auto& visit) {
            for (const Arc arc : arcs(vertex)) {
                if (test(vertex, arc)) {
                    visit(arc.to);
                }
            }
        };
    }

    /// The route along the chosen edges, which must form a Hamiltonian cycle. Empty when the budget runs out.
    [[nodiscard]] Route routeAlong(std::span<const std::uint8_t> isChosen, Budget& budget) const;

private:
    /// A vertex numbers its edges up the board, and then its edge to a dummy.
    [[nodiscard]] int firstEdgeOf(int vertex) const { return static_cast<int>(stepCount_ / 2 + 1) * vertex; }
    [[nodiscard]] int dummyEdgeOf(int vertex) const { return firstEdgeOf(vertex + 1) - 1; }
    void addDummies(std::array<std::vector<Arc>, 2>& dummyArcs, bool firstIsDark, bool hasTwo);

    std::size_t stepCount_ = 0;
    bool isBipartite_ = true;
    std::vector<std::uint8_t> isDark_;
    std::vector<std::pair<int, Arc>> givenEdges_;
    std::optional<int> start_;
};

} // namespace chessplan::tour
