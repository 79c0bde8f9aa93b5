#include "core/puzzles/placement/part.hpp"

#include <numeric>
#include <utility>

namespace chessplan::placement {

std::size_t Part::bytes() const {
    return 1000 + std::size_t{100} * graph.size() + std::size_t{8} * graph.arcCount() +
           std::size_t{8} * weighing.members.arcCount() + std::size_t{32} * weighing.members.size();
}

Plan Part::reduce(Kept& kept, std::vector<Move>* dropped, Budget& budget) const {
    std::vector<int> waiting(graph.size());
    std::iota(waiting.rbegin(), waiting.rend(), 0);
    Kept isWaiting(graph.size(), 1);
    std::vector<int> seenFrom(graph.size(), -1);
    std::vector<int> worse;
    const auto isKept = [&](int vertex) { return kept[vertex] != 0; };
    while (!waiting.empty() && budget.spend()) {
        const int better = waiting.back();
        waiting.pop_back();
        isWaiting[better] = 0;
        if (!isKept(better)) {
            continue;
        }
        worse.clear();
        std::ranges::copy_if(graph.arcs(better), std::back_inserter(worse), isKept);
        // From both ends, since neighbours in the list are often on one line, and then rule out few.
        const std::span<const int> arcs = graph.arcs(better);
        for (std::size_t turn = 0; turn < arcs.size() && !worse.empty(); ++turn) {
            if (const int other = arcs[turn % 2 == 0 ? turn / 2 : arcs.size() - 1 - turn / 2]; isKept(other)) {
                std::ranges::for_each(graph.arcs(other), [&](int vertex) { seenFrom[vertex] = other; });
                std::erase_if(worse, [&](int vertex) { return vertex != other && seenFrom[vertex] != other; });
                budget.spend(graph.degree(other));
            }
        }
        for (const int vertex : worse) {
            kept[vertex] = 0;
            if (dropped) {
                dropped->push_back({graph.squares[better], graph.squares[vertex]});
            }
            for (const int other : graph.arcs(vertex)) {
                if (isKept(other) && std::exchange(isWaiting[other], 1) == 0) {
                    waiting.push_back(other);
                }
            }
        }
    }
    Plan taken;
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        if (isKept(vertex) && std::ranges::none_of(graph.arcs(vertex), isKept)) {
            kept[vertex] = 0;
            taken.push_back(Move::placing(graph.squares[vertex]));
        }
    }
    return taken;
}

std::vector<Part> Part::split(const Kept& kept) const {
    constexpr int kNone = -1;
    std::vector<Part> parts;
    std::vector<int> partOf(graph.size(), kNone);
    std::vector<int> places(graph.size());
    std::vector<int> found;
    for (int first = 0; first < graph.size(); ++first) {
        if (kept[first] == 0) {
            continue;
        }
        if (partOf[first] == kNone) {
            partOf[first] = static_cast<int>(parts.size());
            found.assign(1, first);
            std::size_t arcs = 0;
            for (std::size_t next = 0; next < found.size(); ++next) {
                for (const int other : graph.arcs(found[next])) {
                    arcs += kept[other];
                    if (kept[other] != 0 && std::exchange(partOf[other], partOf[first]) == kNone) {
                        found.push_back(other);
                    }
                }
            }
            parts.emplace_back().graph.reserve(found.size(), arcs);
        }
        Part& part = parts[partOf[first]];
        places[first] = static_cast<int>(part.graph.squares.size());
        part.graph.squares.push_back(graph.squares[first]);
        part.weighing.shares.push_back(weighing.shares.empty() ? 0 : weighing.shares[first]);
    }
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        if (kept[vertex] != 0) {
            MoveGraph<>& own = parts[partOf[vertex]].graph;
            for (const int other : graph.arcs(vertex)) {
                if (kept[other] != 0) {
                    own.addArc(places[other]);
                }
            }
            own.endList();
        }
    }
    // What a part keeps of a group has the group's capacity.
    for (int index = 0; index < weighing.members.size(); ++index) {
        const Weighing::Group group = weighing.groups[index];
        int owner = kNone;
        found.clear();
        for (const int vertex : weighing.members.arcs(index)) {
            owner = owner == kNone ? partOf[vertex] : owner;
            if (kept[vertex] != 0 && partOf[vertex] == owner) {
                found.push_back(places[vertex]);
            }
        }
        if (std::ssize(found) > group.capacity && (!group.isCut || group.units() > 0)) {
            parts[owner].weighing.add(found, group);
        }
    }
    std::ranges::sort(parts, {}, [](const Part& part) { return std::pair(part.graph.size(), part.graph.squares[0]); });
    return parts;
}

Plan Part::round() const {
    std::vector<int> order(graph.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [this](int vertex) { return std::pair(-weighing.shares[vertex], vertex); });
    Kept isFree(graph.size(), 1);
    Plan plan;
    for (const int vertex : order) {
        if (isFree[vertex] != 0) {
            plan.push_back(Move::placing(graph.squares[vertex]));
            std::ranges::for_each(graph.arcs(vertex), [&](int other) { isFree[other] = 0; });
        }
    }
    return plan;
}

} // namespace chessplan::placement
