#include "core/puzzles/placement/groups.hpp"

#include <queue>
#include <utility>

namespace chessplan::placement {
namespace {

/// Overfilling by less is not worth a group.
constexpr float kLeastExcess = 0.05F;

class CliqueGrower {
public:
    CliqueGrower(const MoveGraph<>& graph, Budget& budget)
        : graph_(graph), budget_(budget), seenFrom_(graph.size(), -1) {}

    /// A maximal clique with these two neighbours. Each further vertex is the one that ranks highest.
    std::span<const int> grow(int first, int second, const auto& rank) {
        clique_.assign(1, first);
        choices_.assign(graph_.arcs(first).begin(), graph_.arcs(first).end());
        for (int next = second;; next = std::ranges::max(choices_, {}, rank)) {
            clique_.push_back(next);
            std::ranges::for_each(graph_.arcs(next), [&](int vertex) { seenFrom_[vertex] = next; });
            std::erase_if(choices_, [&](int vertex) { return seenFrom_[vertex] != next; });
            if (!budget_.spend(2 * graph_.degree(next)) || choices_.empty()) {
                return clique_;
            }
        }
    }

private:
    const MoveGraph<>& graph_;
    Budget& budget_;
    std::vector<int> seenFrom_;
    std::vector<int> clique_;
    std::vector<int> choices_;
};

/// Adds the group if the shares overfill it, and marks its vertices.
void addIfOverfull(Weighing& weighing, std::span<const int> vertices, int capacity, Part::Kept& isCut) {
    float sum = 0;
    std::ranges::for_each(vertices, [&](int vertex) { sum += weighing.shares[vertex]; });
    if (sum > static_cast<float>(capacity) + kLeastExcess) {
        weighing.add(vertices, {.capacity = capacity, .isCut = true});
        std::ranges::for_each(vertices, [&](int vertex) { isCut[vertex] = 1; });
    }
}

/// Dijkstra's search, in which an attack costs what its two shares lack of 1. An odd cycle is overfull just when it
/// costs less than 1, and an attack between two vertices of equal depth modulo 2 closes one.
class CycleFinder {
public:
    CycleFinder(const Part& part, Budget& budget) : part_(part), budget_(budget), visits_(part.graph.size()) {}

    /// Empty if it finds none.
    std::vector<int> cycleNear(int source) {
        constexpr float kLeastCost = 0.01F;
        constexpr int kMostVertices = 200;
        const std::vector<float>& shares = part_.weighing.shares;
        std::priority_queue<std::tuple<float, int, int>> queue;
        queue.emplace(0, source, source);
        for (int count = 0; !queue.empty() && count < kMostVertices;) {
            const auto [gain, vertex, parent] = queue.top();
            queue.pop();
            if (visits_[vertex].source == source) {
                continue;
            }
            ++count;
            visits_[vertex] = {source, parent, vertex == source ? 0 : visits_[parent].depth + 1, -gain};
            budget_.spend(4 * part_.graph.degree(vertex));
            for (const int other : part_.graph.arcs(vertex)) {
                const float cost = std::max(1 - shares[vertex] - shares[other], kLeastCost) - gain;
                if (visits_[other].source != source) {
                    if (cost < 0.5F && shares[other] > kLeastExcess) {
                        queue.emplace(-cost, other, vertex);
                    }
                } else if ((visits_[other].depth + visits_[vertex].depth) % 2 == 0 &&
                           cost + visits_[other].cost < 1 - 2 * kLeastExcess) {
                    return close(vertex, other);
                }
            }
        }
        return {};
    }

private:
    struct Visit {
        int source = -1;
        int parent = 0;
        int depth = 0;
        float cost = 0;
    };

    /// In order: up from one to where their paths meet, and down to the other.
    [[nodiscard]] std::vector<int> close(int one, int other) const {
        std::vector<int> cycle;
        std::vector<int> back;
        while (one != other) {
            if (visits_[one].depth > visits_[other].depth) {
                cycle.push_back(std::exchange(one, visits_[one].parent));
            } else {
                back.push_back(std::exchange(other, visits_[other].parent));
            }
        }
        cycle.push_back(one);
        cycle.insert(cycle.end(), back.rbegin(), back.rend());
        return cycle;
    }

    const Part& part_;
    Budget& budget_;
    std::vector<Visit> visits_;
};

} // namespace

void coverAttacks(Part& part, Budget& budget) {
    const MoveGraph<>& graph = part.graph;
    CliqueGrower grower(graph, budget);
    std::vector<bool> isCovered(graph.arcCount());
    std::vector<int> lastGroups(graph.size(), -1);
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        for (int arc = graph.firstArc(vertex); const int other : graph.arcs(vertex)) {
            if (isCovered[arc++]) {
                continue;
            }
            const Step way = graph.squares[other] - graph.squares[vertex];
            const std::span<const int> clique = grower.grow(vertex, other, [&](int third) {
                const Step own = graph.squares[third] - graph.squares[vertex];
                return own.files * way.ranks == own.ranks * way.files;
            });
            const int group = part.weighing.members.size();
            part.weighing.add(clique, {});
            std::ranges::for_each(clique, [&](int member) { lastGroups[member] = group; });
            for (const int member : clique) {
                for (int own = graph.firstArc(member); const int to : graph.arcs(member)) {
                    if (lastGroups[to] == group) {
                        isCovered[own] = true;
                    }
                    ++own;
                }
            }
            if (!budget.spend() || !budget.hold(part.bytes())) {
                return;
            }
        }
    }
}

bool addCuts(Part& part, Budget& budget) {
    Weighing& weighing = part.weighing;
    const std::vector<float>& shares = weighing.shares;
    const int before = weighing.members.size();
    CliqueGrower grower(part.graph, budget);
    CycleFinder finder(part, budget);
    Part::Kept isCut(part.graph.size());
    for (int vertex = 0; vertex < part.graph.size() && budget.spend(); ++vertex) {
        if (shares[vertex] < 2 * kLeastExcess || shares[vertex] > 1 - 2 * kLeastExcess) {
            continue;
        }
        for (const int other : part.graph.arcs(vertex)) {
            if (isCut[vertex] == 0 && shares[other] > kLeastExcess && shares[other] <= shares[vertex]) {
                addIfOverfull(weighing, grower.grow(vertex, other, [&](int third) { return shares[third]; }), 1, isCut);
            }
        }
        if (isCut[vertex] == 0) {
            const std::vector<int> cycle = finder.cycleNear(vertex);
            addIfOverfull(weighing, cycle, static_cast<int>(cycle.size()) / 2, isCut);
        }
    }
    return weighing.members.size() > before;
}

} // namespace chessplan::placement
