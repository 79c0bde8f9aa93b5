#include "core/puzzles/swap/assignment_bound.hpp"

#include "core/graph/bfs.hpp"

#include <bit>
#include <cassert>
#include <numeric>

namespace chessplan::swapping {

AssignmentBound::AssignmentBound(const Component& component, std::span<const int> vertices, Budget& budget)
    : count_(static_cast<int>(vertices.size())), words_((vertices.size() + 63) / 64), price_(count_), knightOf_(count_),
      targetOf_(count_), pathCost_(count_), reachedBy_(count_), order_(count_), equals_(count_ * words_) {
    distances_.reserve(vertices.size() * component.size());
    waysNearer_.reserve(vertices.size() * component.size());
    for (int vertex = 0; vertex < component.size(); ++vertex) {
        if (!budget.spend(count_)) {
            return;
        }
        distances_.insert(distances_.end(), count_, kNone);
        waysNearer_.insert(waysNearer_.end(), count_, 0);
    }
    Bfs bfs(component.size());
    Budget unmetered; // The work is charged by the arc.
    for (int target = 0; target < count_; ++target) {
        const auto record = [&](int vertex) {
            unsigned ways = 0;
            for (unsigned way = 0; const int neighbour : component.arcs(vertex)) {
                ways |= (bfs.distanceTo(neighbour) < bfs.radius() ? 1U : 0U) << way++;
            }
            distances_[std::size_t(vertex) * count_ + target] = bfs.radius();
            waysNearer_[std::size_t(vertex) * count_ + target] = static_cast<std::uint8_t>(ways);
            return budget.spend(component.degree(vertex));
        };
        bfs.start(vertices[target]);
        while (std::ranges::all_of(bfs.ring(), record) && bfs.grow(component.forEachNeighbour(), unmetered)) {
        }
    }
}

/// The prices stay from the last call: any prices are valid, and those of a similar position leave little to do.
void AssignmentBound::pairGreedily(const int* knights) {
    const int count = count_;
    const int lowest = count == 0 ? 0 : std::ranges::min(price_);
    for (int& price : price_) {
        price -= lowest;
    }
    std::ranges::fill(knightOf_, kNone);
    for (int knight = 0; knight < count; ++knight) {
        const int* distances = distancesAt(knights[knight]);
        // The cheapest target, then a free one, then the one underfoot: packed, so that the loop does not branch.
        std::uint64_t best = std::numeric_limits<std::uint64_t>::max();
        for (int target = 0; target < count; ++target) {
            const std::uint64_t rank = std::uint64_t(distances[target] + price_[target]) * 4 +
                                       (knightOf_[target] == kNone ? 0 : 2) + (distances[target] == 0 ? 0 : 1);
            best = std::min(best, rank << 32 | static_cast<std::uint32_t>(target));
        }
        const auto choice = static_cast<int>(static_cast<std::uint32_t>(best));
        targetOf_[knight] = knightOf_[choice] == kNone ? choice : kNone;
        if (targetOf_[knight] != kNone) {
            knightOf_[choice] = knight;
        }
    }
}

/// Dijkstra's search for the cheapest chain of displacements that ends on a free target. Returns its steps.
int AssignmentBound::pairByShortestPath(const int* knights, int newcomer) {
    const int count = count_;
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::fill(pathCost_, std::numeric_limits<int>::max());
    int settled = 0;
    int last = kNone;
    for (int knight = newcomer; knight != kNone; knight = knightOf_[last]) {
        const int* distances = distancesAt(knights[knight]);
        const int base = last == kNone ? 0 : pathCost_[last] - distances[last] - price_[last];
        int best = settled;
        int bestRank = std::numeric_limits<int>::max();
        for (int place = settled; place < count; ++place) {
            const int target = order_[place];
            if (const int cost = base + distances[target] + price_[target]; cost < pathCost_[target]) {
                pathCost_[target] = cost;
                reachedBy_[target] = knight;
            }
            if (const int rank = 2 * pathCost_[target] + (knightOf_[target] == kNone ? 0 : 1); rank < bestRank) {
                bestRank = rank;
                best = place;
            }
        }
        std::swap(order_[settled], order_[best]);
        last = order_[settled++];
    }
    for (int place = 0; place < settled; ++place) {
        price_[order_[place]] += pathCost_[last] - pathCost_[order_[place]];
    }
    while (last != kNone) {
        knightOf_[last] = reachedBy_[last];
        std::swap(last, targetOf_[reachedBy_[last]]);
    }
    return settled;
}

void AssignmentBound::findTrades(const int* knights) {
    const int count = count_;
    const std::size_t words = words_;
    for (int own = 0; own < count; ++own) {
        const int* distances = distancesAt(knights[knightOf_[own]]);
        const int least = distances[own] + price_[own];
        for (int first = 0; first < count; first += 64) {
            std::uint64_t bits = 0;
            for (int target = std::min(count, first + 64) - 1; target >= first; --target) {
                assert(distances[target] + price_[target] >= least); // The prices prove the pairing cheapest.
                bits = 2 * bits + (distances[target] + price_[target] == least ? 1 : 0);
            }
            equals_[own * words + first / 64] = bits;
        }
    }
    chains_ = equals_;
    for (int via = 0; via < count; ++via) {
        for (std::size_t word = 0; word < words; ++word) {
            const std::uint64_t onward = chains_[via * words + word];
            const bool leadsNowhere = onward == (word == std::size_t(via) / 64 ? std::uint64_t{1} << (via % 64) : 0);
            for (int own = leadsNowhere ? count : 0; own < count; ++own) {
                chains_[own * words + word] |= onward * (chains_[own * words + via / 64] >> (via % 64) & 1);
            }
        }
    }
}

int AssignmentBound::assess(const int* knights, std::uint8_t* gains, Budget& budget) {
    pairGreedily(knights);
    for (int knight = 0; knight < count_; ++knight) {
        if (targetOf_[knight] == kNone) {
            budget.spend(pairByShortestPath(knights, knight) * count_ / 8);
        }
    }
    findTrades(knights);
    budget.spend(count_ * words_ * count_ / 4);

    int bound = 0;
    for (int knight = 0; knight < count_; ++knight) {
        const int own = targetOf_[knight];
        const int* distances = distancesAt(knights[knight]);
        const std::uint8_t* waysNearer = waysNearer_.data() + std::size_t(knights[knight]) * count_;
        bound += distances[own];
        unsigned nearer = 0;
        for (std::size_t word = 0; word < words_; ++word) {
            for (std::uint64_t bits = equals_[own * words_ + word]; bits != 0; bits &= bits - 1) {
                // The knight may take another target if a chain of equal trades leads back to its own.
                const std::size_t target = word * 64 + std::countr_zero(bits);
                nearer |= waysNearer[target] * unsigned(chains_[target * words_ + own / 64] >> (own % 64) & 1);
            }
        }
        gains[knight] = static_cast<std::uint8_t>(nearer);
    }
    return bound;
}

} // namespace chessplan::swapping
