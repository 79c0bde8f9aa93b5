#include "core/puzzles/hop/routes.hpp"

#include <gmpxx.h>
#include <utility>

namespace chessplan::hop {

RouteGraph::RouteGraph(const Board& board)
    : size_(board.size()), start_(board.pieces().front()), steps_(stepsOf(board.at(start_))),
      toTarget_(distancesFrom(board, *board.target(), steps_)) {}

bool RouteGraph::trace(Budget& budget) {
    nodeAt_.resize(size_.area(), kUnreachable);
    const auto add = [this](Square square) {
        if (nodeAt(square) == kUnreachable) {
            nodeAt_[size_.index(square)] = static_cast<int>(nodes_.size());
            nodes_.push_back(square);
        }
    };
    if (hasRoute()) {
        add(start_);
    }
    while (traced_ < nodes_.size() && budget.spend()) {
        forEachOnward(nodes_[traced_++], add);
    }
    return traced_ == nodes_.size();
}

Plan RouteGraph::firstRoute() const {
    Plan route;
    for (Square from = start_; movesLeft(from) > 0; from = route.back().to) {
        std::optional<Square> first;
        forEachOnward(from, [&first](Square to) { first = first.value_or(to); });
        route.push_back({from, *first});
    }
    return route;
}

std::optional<std::string> countRoutes(RouteGraph& graph, Budget& budget) {
    if (!graph.trace(budget)) {
        return std::nullopt;
    }
    const std::span<const Square> nodes = graph.nodes();
    // Neither ring ever shrinks, so its numbers keep their storage from one use to the next.
    std::vector<mpz_class> ring{1};
    std::vector<mpz_class> nextRing;
    for (std::size_t begin = 0, end = 1; end < nodes.size();) {
        std::size_t nextEnd = end;
        while (nextEnd < nodes.size() && graph.movesLeft(nodes[nextEnd]) == graph.movesLeft(nodes[end])) {
            ++nextEnd;
        }
        nextRing.resize(std::max(nextRing.size(), nextEnd - end));
        for (std::size_t node = end; node < nextEnd; ++node) {
            nextRing[node - end] = 0;
        }
        std::size_t ringBytes = 0;
        for (std::size_t node = begin; node < end; ++node) {
            const mpz_class& routes = ring[node - begin];
            graph.forEachOnward(nodes[node], [&](Square to) { nextRing[graph.nodeAt(to) - end] += routes; });
            const std::size_t limbs = mpz_size(routes.get_mpz_t());
            ringBytes += limbs * sizeof(mp_limb_t);
            if (!budget.spend(1 + limbs)) {
                return std::nullopt;
            }
        }
        if (!budget.fits(2 * ringBytes)) {
            budget.giveUpForMemory();
            return std::nullopt;
        }
        ring.swap(nextRing);
        begin = std::exchange(end, nextEnd);
    }
    return ring.front().get_str();
}

} // namespace chessplan::hop
