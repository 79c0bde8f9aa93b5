#pragma once

// Shortest routes by breadth-first search. The search meets squares in order of distance, so each distance is
// exact, and a route is shortest just when every move brings it one nearer to the target. The routes to a square
// are then the sum of the routes to the squares before it. The cost is linear in the area, times the length of
// the numbers when they are exact. A slider's moves are never listed: the routes along a line are summed once.

#include "core/base/wide_float.hpp"
#include "core/board/move.hpp"
#include "core/graph/distance_map.hpp"

namespace chessplan::hop {

/// Every shortest route from a board's one piece to its target, as a graph without cycles.
class RouteGraph {
public:
    explicit RouteGraph(const Board& board, Budget budget = Budget());

    [[nodiscard]] Size size() const { return toTarget_.grid().size(); }
    [[nodiscard]] Square start() const { return start_; }
    [[nodiscard]] bool hasRoute() const { return toTarget_.reaches(start_); }
    [[nodiscard]] int length() const { return movesLeft(start_); }
    [[nodiscard]] int movesLeft(Square square) const { return toTarget_.movesTo(square); }
    /// The squares from which the target can be reached.
    [[nodiscard]] const DistanceMap& toTarget() const { return toTarget_; }

    /// Finds nodes(), which the next five need. There must be a route. False when the budget runs out.
    bool trace(Budget& budget);
    /// Frees what trace() has found.
    void forgetNodes() {
        nodes_ = std::vector<Square>();
        nodeAt_ = std::vector<int>();
    }
    /// The squares that lie on a shortest route, from the start to the target in order of distance.
    [[nodiscard]] std::span<const Square> nodes() const { return nodes_; }
    /// A node's place in nodes().
    [[nodiscard]] int nodeAt(Square square) const { return nodeAt_[toTarget_.grid().cellOf(square)]; }
    [[nodiscard]] bool isNode(Square square) const { return nodeAt(square) >= 0; }

    /// The nodes from `begin` up to `end`, which are all those at one distance.
    struct Ring {
        int begin = 0;
        int end = 0;

        [[nodiscard]] int size() const { return end - begin; }
        [[nodiscard]] bool holds(int node) const { return node >= begin && node < end; }
    };
    /// Empty after the last one. The first comes after Ring{}.
    [[nodiscard]] Ring ringAfter(Ring ring) const;
    /// Adds to each node's sum the counts of the nodes a move away in a neighbouring ring. Both arrays start at their
    /// ring's first node, and `cost` is the work of one addition. False when the budget runs out.
    template <typename Number>
    bool carry(Ring from, const Number* counts, Ring to, Number* sums, std::size_t cost, Budget& budget) const;

    /// Calls `visit` once with each square that is one move away and one move nearer to the target.
    template <typename Visit>
    void forEachOnward(Square from, Visit visit) const {
        const int cell = toTarget_.grid().cellOf(from);
        const int wanted = toTarget_.movesTo(cell) - 1;
        // How often each step can be made.
        std::array<int, MoveSet::kMostSteps> runs;
        const auto isFirstWay = [&](std::size_t way, int offset) {
            for (std::size_t other = 0; other < way && moves_.overlaps(); ++other) {
                if (const int times = offset / offsets_[other];
                    times * offsets_[other] == offset && times > 0 && times <= runs[other]) {
                    return false;
                }
            }
            return true;
        };
        for (std::size_t way = 0; way < offsets_.size(); ++way) {
            const int most = way < moves_.leaps().size() ? 1 : kMaxSide;
            runs[way] = 0;
            for (int to = cell + offsets_[way]; runs[way] < most && isOpen(to); to += offsets_[way]) {
                ++runs[way];
                if (toTarget_.movesTo(to) == wanted && isFirstWay(way, to - cell)) {
                    visit(toTarget_.grid().squareOf(to));
                }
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
    /// The squares that each of some slides in one direction joins. They make lines, on which any two are a move apart.
    struct LineSet {
        /// As offsets between cells: the slides, and their least common multiple.
        std::vector<int> slides;
        int step = 0;
    };

    void listLineSets();
    /// A slide from a square in reach of the target finds nothing but walls out of its reach.
    [[nodiscard]] bool isOpen(int cell) const { return toTarget_.movesTo(cell) != Bfs::kUnreached; }
    [[nodiscard]] bool goesOn(const LineSet& lines, int cell, int sign) const;
    [[nodiscard]] bool isAlsoSlide(Square from, Step leap) const;

    Square start_;
    MoveSet moves_;
    MoveSet slides_;
    DistanceMap toTarget_;
    /// In the order of MoveSet::steps().
    std::vector<int> offsets_;
    /// Those of an odd number of slides come first. They add routes, and the others take off what was added twice.
    std::vector<LineSet> lineSets_;
    std::vector<Square> nodes_;
    /// By cell.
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
