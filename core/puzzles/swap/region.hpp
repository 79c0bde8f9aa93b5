#pragma once

#include "core/base/budget.hpp"
#include "core/board/board.hpp"
#include "core/board/move.hpp"

namespace chessplan::swapping {

/// Tables kept for each colour are in this order.
inline constexpr std::array<Item, 2> kColours{Item::Knight, Item::BlackKnight};
constexpr int kNone = -1;

/// A move between two vertices of a Region.
struct Hop {
    int from = 0;
    int to = 0;
    friend constexpr bool operator==(Hop, Hop) = default;
};
using Route = std::vector<Hop>;

/// The moves that undo a route.
Route reversed(std::span<const Hop> route);

/// What stands on each vertex of a Region.
using Arrangement = std::vector<Item>;

std::vector<int> verticesOf(const Arrangement& arrangement, Item item);

/// Squares joined by knight moves, as a graph with vertices 0, 1, 2..., and the puzzle on them.
struct Region {
    std::vector<Square> squares;
    Arrangement start;
    Arrangement goal;
    /// The arcs out of vertex v are numbered from firstArc[v] up to firstArc[v + 1].
    std::vector<int> firstArc{0};
    std::vector<int> arcEnds;

    [[nodiscard]] int size() const { return static_cast<int>(squares.size()); }
    [[nodiscard]] std::span<const int> neighbours(int vertex) const {
        return {arcEnds.data() + firstArc[vertex], arcEnds.data() + firstArc[vertex + 1]};
    }
    [[nodiscard]] int degree(int vertex) const { return firstArc[vertex + 1] - firstArc[vertex]; }
    /// The arc between two neighbours.
    [[nodiscard]] int arcOf(int from, int to) const;
    /// The knights that are not on a goal square of their colour.
    [[nodiscard]] std::vector<Square> misplaced() const;
    [[nodiscard]] std::size_t bytes() const;
    void appendMoves(const Route& route, Plan& plan) const;
};

/// The connected regions that hold any of the seed squares, given by Size::index. Incomplete if the budget ran out.
std::vector<Region> regionsAround(const Board& start, const Board& goal, std::span<const int> seeds, Budget& budget);
/// The connected regions in which start and goal differ. No knight elsewhere need ever move.
std::vector<Region> unfinishedRegions(const Board& start, const Board& goal, Budget& budget);

/// The graph on these vertices alone, numbered by their place in the sorted list. Start and goal are left empty.
Region partOf(const Region& region, std::span<const int> sortedVertices);

/// The vertices in order from one end of a path, or round a cycle. Empty if the connected region is neither.
std::vector<int> lineThrough(const Region& region);

} // namespace chessplan::swapping
