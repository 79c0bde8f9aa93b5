#pragma once

// Shortest routes by breadth-first search. The search meets squares in order of distance, so each distance is
// exact, and a route is shortest just when every move brings it one nearer to the target. The routes to a square
// are then the sum of the routes to the squares before it. The cost is linear in the area, times the length of
// the numbers when they are exact.

#include "core/base/budget.hpp"
#include "core/board/distances.hpp"
#include "core/board/move.hpp"

namespace chessplan::hop {

/// Every shortest route from a board's one piece to its target, as a graph without cycles.
class RouteGraph {
public:
    explicit RouteGraph(const Board& board);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Square start() const { return start_; }
    [[nodiscard]] bool hasRoute() const { return length() != kUnreachable; }
    [[nodiscard]] int length() const { return movesLeft(start_); }
    [[nodiscard]] int movesLeft(Square square) const { return toTarget_.moves[size_.index(square)]; }
    /// The squares from which the target can be reached.
    [[nodiscard]] const Distances& toTarget() const { return toTarget_; }

    /// Finds nodes(), which the next two need. When the budget runs out it gives false, and can be called again.
    bool trace(Budget& budget);
    /// The squares that lie on a shortest route, from the start to the target in order of distance.
    [[nodiscard]] std::span<const Square> nodes() const { return nodes_; }
    /// The square's place in nodes(), or kUnreachable.
    [[nodiscard]] int nodeAt(Square square) const { return nodeAt_[size_.index(square)]; }

    /// Calls `visit` with each square that is one move away and one move nearer to the target.
    template <typename Visit>
    void forEachOnward(Square from, Visit visit) const {
        const int wanted = movesLeft(from) - 1;
        for (const Step step : steps_) {
            if (wanted >= 0 && size_.contains(from + step) && movesLeft(from + step) == wanted) {
                visit(from + step);
            }
        }
    }

    /// The route that always takes the first onward move. There must be one.
    [[nodiscard]] Plan firstRoute() const;

private:
    Size size_;
    Square start_;
    std::span<const Step> steps_;
    Distances toTarget_;
    std::vector<Square> nodes_;
    std::vector<int> nodeAt_;
    std::size_t traced_ = 0;
};

/// The exact number of shortest routes in decimal, or nothing when the budget runs out. There must be a route.
/// Only two rings of numbers are held at a time.
std::optional<std::string> countRoutes(RouteGraph& graph, Budget& budget);

} // namespace chessplan::hop
