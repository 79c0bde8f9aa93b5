#pragma once

#include "core/base/budget.hpp"
#include "core/board/board.hpp"
#include "core/board/move.hpp"
#include "core/graph/move_graph.hpp"

namespace chessplan::swapping {

/// Tables kept for each colour are in this order.
inline constexpr std::array<Item, 2> kColours{Item::Knight, Item::BlackKnight};
inline constexpr const MoveSet& kMoves = builtIn(kColours[0]).moves;
static_assert(kMoves == builtIn(kColours[1]).moves, "both colours share one graph");
static_assert(kMoves.changesColour(), "parity, and a bound that each move changes by one, need a bipartite graph");
constexpr int kNone = -1;

/// A move between two vertices of a Component.
struct Hop {
    int from = 0;
    int to = 0;
    friend constexpr bool operator==(Hop, Hop) = default;
};
using Route = std::vector<Hop>;

/// The moves that undo a route.
Route reversed(std::span<const Hop> route);

/// What stands on each vertex of a Component.
using Arrangement = std::vector<Item>;

std::vector<int> verticesOf(const Arrangement& arrangement, Item item);

/// A connected component of the graph of knight moves, which messages call a region, and the puzzle on it.
struct Component : MoveGraph<> {
    Arrangement start;
    Arrangement goal;

    /// The arc between two neighbours.
    [[nodiscard]] int arcOf(int from, int to) const;
    /// Whether the goal is the start with the colours traded.
    [[nodiscard]] bool isTrade() const;
    /// The knights that are not on a goal square of their colour.
    [[nodiscard]] std::vector<Square> misplaced() const;
    [[nodiscard]] static std::size_t bytesFor(std::size_t vertices, std::size_t arcs);
    [[nodiscard]] std::size_t bytes() const { return bytesFor(squares.size(), arcCount()); }
    void appendMoves(const Route& route, Plan& plan) const;
};

/// The components that hold any of the seed squares, given by Size::index. Incomplete if the budget ran out.
std::vector<Component> componentsAround(const Board& start, const Board& goal, std::span<const int> seeds,
                                        Budget& budget);
/// The components in which start and goal differ. No knight elsewhere need ever move.
std::vector<Component> unfinishedComponents(const Board& start, const Board& goal, Budget& budget);

/// The graph on these connected vertices alone, numbered by their place in the list. Start and goal are left empty.
Component partOf(const Component& component, std::span<const int> sortedVertices);

/// The vertices in order from one end of a path, or round a cycle. Empty if the component is neither.
std::vector<int> lineThrough(const Component& component);

} // namespace chessplan::swapping
