#include "core/puzzles/capture/relaxed/construction.hpp"

#include "core/graph/disjoint_sets.hpp"

#include <algorithm>
#include <utility>

namespace chessplan::capture {
namespace {

/// Nodes linked into chains, each in one layer and with at most one piece, at its end.
class Chains {
public:
    explicit Chains(const Problem& problem)
        : problem_(problem), links_(problem.nodeCount()), sets_(problem.nodeCount()) {}

    void linkIfItFits(Edge edge) {
        const auto hasRoom = [&](int node) {
            const Links& links = links_[node];
            return links.count == 0 || (links.count == 1 && node < problem_.pawnCount && links.layer == edge.layer);
        };
        if (!hasRoom(edge.low) || !hasRoom(edge.high)) {
            return;
        }
        // A chain with a piece is named after it.
        const int first = sets_.find(edge.low);
        const int second = sets_.find(edge.high);
        if (first != second && std::min(first, second) < problem_.pawnCount) {
            sets_.join(std::max(first, second), std::min(first, second));
            links_[edge.low].add(edge.high, edge.layer);
            links_[edge.high].add(edge.low, edge.layer);
        }
    }

    [[nodiscard]] bool isEnd(int node) const { return links_[node].count < 2; }

    /// Appends the pawns of the chain that ends at this node.
    void follow(int end, std::vector<int>& pawns) const {
        for (int previous = -1, node = end; node >= 0;) {
            if (node < problem_.pawnCount) {
                pawns.push_back(node);
            }
            const auto [first, second] = links_[node].nodes;
            previous = std::exchange(node, first == previous ? second : first);
        }
    }

private:
    struct Links {
        std::array<int, 2> nodes{-1, -1};
        int count = 0;
        int layer = 0;

        void add(int node, int edgeLayer) {
            nodes[count++] = node;
            layer = edgeLayer;
        }
    };

    const Problem& problem_;
    std::vector<Links> links_;
    DisjointSets sets_;
};

void insertChain(const Problem& problem, std::vector<int>& chain, Routes& routes) {
    std::vector<std::int64_t> lengths(problem.layerCount);
    for (int layer = 0; layer < problem.layerCount; ++layer) {
        for (std::size_t place = 1; place < chain.size(); ++place) {
            lengths[layer] += problem.moves(layer, chain[place - 1], chain[place]);
        }
    }
    struct Gap {
        std::int64_t cost = kEndless;
        int piece = 0;
        std::size_t place = 0;
        bool isReversed = false;
    } best;
    for (int piece = 0; piece < problem.pieceCount(); ++piece) {
        const std::vector<int>& route = routes[piece];
        const int layer = problem.pieces[piece].layer;
        const int* fromFront = problem.row(layer, chain.front());
        const int* fromBack = problem.row(layer, chain.back());
        int previous = problem.pawnCount + piece;
        std::int64_t toFront = problem.moves(layer, previous, chain.front());
        std::int64_t toBack = problem.moves(layer, previous, chain.back());
        if (toFront == kFar || toBack == kFar) {
            continue;
        }
        const auto consider = [&](std::int64_t forward, std::int64_t backward, std::size_t place) {
            if (const std::int64_t cost = lengths[layer] + std::min(forward, backward); cost < best.cost) {
                best = {cost, piece, place, backward < forward};
            }
        };
        for (std::size_t place = 0; place < route.size(); ++place) {
            const int next = route[place];
            const int saved = problem.moves(layer, previous, next);
            consider(toFront + fromBack[next] - saved, toBack + fromFront[next] - saved, place);
            toFront = fromFront[next];
            toBack = fromBack[next];
            previous = next;
        }
        const int saved = route.empty() ? problem.pieces[piece].idleCost : 0;
        consider(toFront - saved, toBack - saved, route.size());
    }
    if (best.isReversed) {
        std::ranges::reverse(chain);
    }
    std::vector<int>& route = routes[best.piece];
    route.insert(route.begin() + static_cast<std::ptrdiff_t>(best.place), chain.begin(), chain.end());
}

} // namespace

std::optional<Routes> routesFromEdges(const Problem& problem, std::span<const Edge> edges, Budget& budget) {
    Chains chains(problem);
    for (const Edge edge : edges) {
        chains.linkIfItFits(edge);
    }
    Routes routes(problem.pieceCount());
    std::vector<char> isPlaced(problem.pawnCount);
    const auto take = [&](int end, std::vector<int>& pawns) {
        chains.follow(end, pawns);
        for (const int pawn : pawns) {
            isPlaced[pawn] = 1;
        }
    };
    for (int piece = 0; piece < problem.pieceCount(); ++piece) {
        take(problem.pawnCount + piece, routes[piece]);
    }
    std::vector<std::vector<int>> loose;
    for (int pawn = 0; pawn < problem.pawnCount; ++pawn) {
        if (!isPlaced[pawn] && chains.isEnd(pawn)) {
            take(pawn, loose.emplace_back());
        }
    }
    std::ranges::stable_sort(loose, std::greater(), &std::vector<int>::size);
    for (std::vector<int>& chain : loose) {
        if (!budget.spend(2 * problem.nodeCount())) {
            return std::nullopt;
        }
        insertChain(problem, chain, routes);
    }
    return routes;
}

std::vector<Edge> shortEdges(const Problem& problem, const Neighbours& neighbours) {
    constexpr std::size_t kEdgesPerNode = 4;
    std::vector<std::pair<int, Edge>> sorted;
    for (std::size_t rank = 0; rank < kEdgesPerNode; ++rank) {
        for (int layer = 0; layer < problem.layerCount; ++layer) {
            for (int node = problem.nodeCount() - 1; node >= 0; --node) {
                if (const auto nearest = neighbours.of(layer, node); rank < nearest.size()) {
                    const auto [other, moves] = nearest[rank];
                    sorted.emplace_back(moves, Edge{std::min(node, other), std::max(node, other), layer});
                }
            }
        }
    }
    std::ranges::stable_sort(sorted, {}, &std::pair<int, Edge>::first);
    std::vector<Edge> edges(sorted.size());
    std::ranges::transform(sorted, edges.begin(), &std::pair<int, Edge>::second);
    return edges;
}

} // namespace chessplan::capture
