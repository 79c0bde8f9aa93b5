#include "core/puzzles/hop/routes.hpp"

#include <gmpxx.h>
#include <utility>

namespace chessplan::hop {

RouteGraph::RouteGraph(const Board& board)
    : start_(board.pieces().front()), steps_(stepsOf(board.at(start_))),
      toTarget_(board, *board.target(), board.at(start_)) {}

bool RouteGraph::trace(Budget& budget) {
    const auto onward = [this](int index, const auto& visit) {
        forEachOnward(size().square(index), [&](Square to) { visit(size().index(to)); });
    };
    Bfs search(size().area());
    search.start(size().index(start_));
    if (!search.finish(onward, budget)) {
        return false;
    }
    nodes_.clear();
    nodes_.reserve(search.reached().size());
    nodeAt_.assign(size().area(), -1);
    for (const int index : search.reached()) {
        nodeAt_[index] = static_cast<int>(nodes_.size());
        nodes_.push_back(size().square(index));
    }
    return true;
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
        if (!budget.hold(2 * ringBytes)) {
            return std::nullopt;
        }
        ring.swap(nextRing);
        begin = std::exchange(end, nextEnd);
    }
    return ring.front().get_str();
}

bool RouteShares::count(Budget& budget) {
    if (!onward_.empty()) {
        return true;
    }
    if (!trace(budget)) {
        return false;
    }
    std::vector<WideFloat> arriving(nodes().size());
    std::vector<WideFloat> onward(nodes().size());
    arriving.front() = onward.back() = {1};
    for (std::size_t node = 0; node < nodes().size(); ++node) {
        const std::size_t mirror = nodes().size() - 1 - node;
        forEachOnward(nodes()[node], [&](Square to) { arriving[nodeAt(to)] += arriving[node]; });
        forEachOnward(nodes()[mirror], [&](Square to) { onward[mirror] += onward[nodeAt(to)]; });
        if (!budget.spend(2)) {
            return false;
        }
    }
    arriving_ = std::move(arriving);
    onward_ = std::move(onward);
    return true;
}

Plan RouteShares::route(std::int64_t number) const {
    return follow([&](Square to) {
        const std::int64_t routes = capped(onward_[nodeAt(to)]);
        const bool isTaken = number < routes;
        number -= isTaken ? 0 : routes;
        return isTaken;
    });
}

} // namespace chessplan::hop
