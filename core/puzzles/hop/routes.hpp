#pragma once

// Shortest routes by breadth-first search. The search meets squares in order of distance, so each distance is
// exact, and a route is shortest just when every move brings it one nearer to the target. The routes to a square
// are then the sum of the routes to the squares before it. The cost is linear in the area, times the length of
// the numbers when they are exact.

#include "core/base/wide_float.hpp"
#include "core/board/move.hpp"
#include "core/graph/distance_map.hpp"

namespace chessplan::hop {

/// Every shortest route from a board's one piece to its target, as a graph without cycles.
class RouteGraph {
public:
    explicit RouteGraph(const Board& board);

    [[nodiscard]] Size size() const { return toTarget_.grid().size(); }
    [[nodiscard]] Square start() const { return start_; }
    [[nodiscard]] bool hasRoute() const { return toTarget_.reaches(start_); }
    [[nodiscard]] int length() const { return movesLeft(start_); }
    [[nodiscard]] int movesLeft(Square square) const { return toTarget_.movesTo(square); }
    /// The squares from which the target can be reached.
    [[nodiscard]] const DistanceMap& toTarget() const { return toTarget_; }

    /// Finds nodes(), which the next three need. There must be a route. False when the budget runs out.
    bool trace(Budget& budget);
    /// Frees what trace() has found.
    void forgetNodes() {
        nodes_ = std::vector<Square>();
        nodeAt_ = std::vector<int>();
    }
    /// The squares that lie on a shortest route, from the start to the target in order of distance.
    [[nodiscard]] std::span<const Square> nodes() const { return nodes_; }
    /// A node's place in nodes().
    [[nodiscard]] int nodeAt(Square square) const { return nodeAt_[size().index(square)]; }
    [[nodiscard]] bool isNode(Square square) const { return nodeAt(square) >= 0; }

    /// Calls `visit` with each square that is one move away and one move nearer to the target.
    template <typename Visit>
    void forEachOnward(Square from, Visit visit) const {
        const int cell = toTarget_.grid().cellOf(from);
        const int wanted = toTarget_.movesTo(cell) - 1;
        for (const Step step : steps_) {
            if (toTarget_.movesTo(cell + toTarget_.grid().offsetOf(step)) == wanted) {
                visit(from + step);
            }
        }
    }

    /// The route that always goes to the first onward square that is accepted. One must be.
    template <typename Accepts>
    [[nodiscard]] Plan follow(Accepts accepts) const {
        Plan route;
        route.reserve(length());
        for (Square from = start_; movesLeft(from) > 0; from = route.back().to) {
            std::optional<Square> chosen;
            forEachOnward(from, [&](Square to) { chosen = !chosen && accepts(to) ? to : chosen; });
            route.push_back({from, *chosen});
        }
        return route;
    }

private:
    Square start_;
    std::span<const Step> steps_;
    DistanceMap toTarget_;
    std::vector<Square> nodes_;
    std::vector<int> nodeAt_;
};

/// The exact number of shortest routes in decimal, or nothing when the budget runs out. There must be a route.
/// Only two rings of numbers are held at a time.
std::optional<std::string> countRoutes(RouteGraph& graph, Budget& budget);

/// Counts are exact below this, and rounded above.
constexpr std::int64_t kFirstInexact = std::int64_t{1} << 53;

/// The count, or kFirstInexact if that is less.
inline std::int64_t capped(WideFloat count) {
    return count.exponent == 0 && count.value < 0x1p53 ? static_cast<std::int64_t>(count.value) : kFirstInexact;
}

/// The graph, and how its routes are spread over its squares. Exact numbers for every square could fill gigabytes.
class RouteShares : public RouteGraph {
public:
    using RouteGraph::RouteGraph;

    /// Must succeed once before the counts are read. There must be a route.
    bool count(Budget& budget);

    [[nodiscard]] WideFloat total() const { return onward_.front(); }
    /// The square must be a node.
    [[nodiscard]] WideFloat through(Square square) const { return arriving_[nodeAt(square)] * onward_[nodeAt(square)]; }
    /// The route with this number, counted from 0, in the order of their moves. The number is below total().
    [[nodiscard]] Plan route(std::int64_t number) const;

private:
    std::vector<WideFloat> arriving_;
    std::vector<WideFloat> onward_;
};

} // namespace chessplan::hop
