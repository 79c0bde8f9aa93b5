#include "core/puzzles/hop/routes.hpp"

#include <gmpxx.h>
#include <utility>

namespace chessplan::hop {

RouteGraph::RouteGraph(const Board& board)
    : start_(board.pieces().front()), steps_(builtIn(board.at(start_)).moves.steps()),
      toTarget_(board, *board.target(), board.at(start_)) {}

bool RouteGraph::trace(Budget& budget) {
    const auto onward = [this](int index, const auto& visit) {
        forEachOnward(size().square(index), [&](Square to) { visit(size().index(to)); });
    };
    // The search, and then nodeAt_.
    constexpr std::size_t kBytesPerSquare = 13;
    if (!budget.hold(kBytesPerSquare * size().area())) {
        return false;
    }
    Bfs search(size().area());
    search.start(size().index(start_));
    if (!search.finish(onward, budget) ||
        !budget.hold(kBytesPerSquare * size().area() + sizeof(Square) * search.reached().size())) {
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
    const Budget::Reservation traced(budget, nodes.size_bytes() + sizeof(int) * graph.size().area());
    std::size_t mostLimbs = 1;
    std::size_t securedBytes = 0;
    const auto hasRoomFor = [&](std::size_t numbers) {
        // A number's own size, a carry and malloc's header; and the numbers that writing one in decimal takes.
        constexpr std::size_t kSpareLimbs = 8;
        constexpr std::size_t kSpareNumbers = 16;
        const std::size_t bytes = (numbers + kSpareNumbers) * (mostLimbs + kSpareLimbs) * sizeof(mp_limb_t);
        if (bytes <= securedBytes) {
            return true;
        }
        // Ahead, so that the system is seldom asked; and twice that, for the holes that growing numbers leave.
        securedBytes = 2 * bytes;
        return budget.secure(2 * securedBytes);
    };
    if (!hasRoomFor(1)) {
        return std::nullopt;
    }
    // Neither ring ever shrinks, so its numbers keep their storage from one use to the next.
    std::vector<mpz_class> ring{1};
    std::vector<mpz_class> nextRing;
    for (std::size_t begin = 0, end = 1; end < nodes.size();) {
        std::size_t nextEnd = end;
        while (nextEnd < nodes.size() && graph.movesLeft(nodes[nextEnd]) == graph.movesLeft(nodes[end])) {
            ++nextEnd;
        }
        nextRing.resize(std::max(nextRing.size(), nextEnd - end));
        if (!hasRoomFor(ring.size() + nextRing.size())) {
            return std::nullopt;
        }
        for (std::size_t node = end; node < nextEnd; ++node) {
            nextRing[node - end] = 0;
        }
        for (std::size_t node = begin; node < end; ++node) {
            const mpz_class& routes = ring[node - begin];
            graph.forEachOnward(nodes[node], [&](Square to) { nextRing[graph.nodeAt(to) - end] += routes; });
            const std::size_t limbs = mpz_size(routes.get_mpz_t());
            mostLimbs = std::max(mostLimbs, limbs);
            if (!budget.spend(1 + limbs)) {
                return std::nullopt;
            }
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
