#include "core/puzzles/swap/assignment.hpp"

#include <algorithm>
#include <cassert>

namespace chessplan::swapping {
namespace {

/// The primal-dual method. Phases run in turn from the spare knights (sign 1) and backwards from the unfilled goal
/// squares (sign -1); in one direction alone, a distant cluster would be paired off one knight per phase.
class Flow {
public:
    Flow(const Component& component, Item colour, Random& random, Budget& budget)
        : component_(component), random_(random), budget_(budget), spare_(component.size()),
          potentials_(component.size()), flow_(component.arcCount()) {
        for (int vertex = 0; vertex < component.size(); ++vertex) {
            spare_[vertex] = (component.start[vertex] == colour ? 1 : 0) - (component.goal[vertex] == colour ? 1 : 0);
            if (spare_[vertex] != 0) {
                (spare_[vertex] > 0 ? knights_ : goals_).push_back(vertex);
            }
        }
        assert(knights_.size() == goals_.size() && std::in_range<std::int16_t>(knights_.size()));
        random.shuffle(knights_);
        random.shuffle(goals_);
    }

    Assignment solve() {
        Assignment assignment;
        for (int sign = 1;; sign = -sign) {
            std::vector<int> sources = sign > 0 ? knights_ : goals_;
            std::erase_if(sources, [&](int vertex) { return spare_[vertex] == 0; });
            if (sources.empty() || !raisePotentials(sources, sign)) {
                break;
            }
            isVisited_.assign(component_.size(), false);
            for (const int source : sources) {
                augment(source, sign);
            }
        }
        std::int64_t climb = 0;
        for (std::size_t index = 0; index < knights_.size(); ++index) {
            climb += potentials_[goals_[index]] - potentials_[knights_[index]];
        }
        assignment.bound = static_cast<int>(std::clamp<std::int64_t>(climb, 0, Assignment::kHighestBound));
        for (const int goal : goals_) {
            spare_[goal] = -1;
        }
        for (std::size_t index = 0; index < knights_.size() && budget_.spend(); ++index) {
            assignment.journeys.push_back({knights_[index], followFlow(knights_[index])});
        }
        assignment.potentials = std::move(potentials_);
        return assignment;
    }

private:
    /// 0, 1 or 2. Going against the flow cancels a move, and so costs -1.
    [[nodiscard]] int reducedCost(int from, int to, int arc, int sign) const {
        assert(std::abs(potentials_[from] - potentials_[to]) <= 1);
        return (sign * flow_[arc] < 0 ? -1 : 1) + sign * (potentials_[from] - potentials_[to]);
    }

    bool raisePotentials(const std::vector<int>& sources, int sign) {
        costs_.assign(component_.size(), std::numeric_limits<int>::max());
        std::array<std::vector<int>, 3> buckets{sources};
        for (const int source : sources) {
            costs_[source] = 0;
        }
        for (int cost = 0; !buckets[0].empty() || !buckets[1].empty() || !buckets[2].empty(); ++cost) {
            std::vector<int>& bucket = buckets[cost % 3];
            // The bucket grows while it is read.
            for (std::size_t next = 0; next < bucket.size();) {
                const int from = bucket[next++];
                if (!budget_.spend(4)) {
                    return false;
                }
                if (costs_[from] != cost) {
                    continue;
                }
                for (int arc = component_.firstArc(from); const int to : component_.arcs(from)) {
                    if (const int total = cost + reducedCost(from, to, arc++, sign); total < costs_[to]) {
                        costs_[to] = total;
                        buckets[total % 3].push_back(to);
                    }
                }
            }
            bucket.clear();
        }
        for (int vertex = 0; vertex < component_.size(); ++vertex) {
            potentials_[vertex] += sign * costs_[vertex];
        }
        return true;
    }

    /// Depth first along arcs of no reduced cost. Dead ends stay marked for the rest of the phase.
    void augment(int source, int sign) {
        constexpr auto kWays = static_cast<int>(kMoves.steps().size());
        struct Visit {
            int vertex;
            int firstWay;
            int waysTried = 0;
        };
        std::vector<Visit> path{{source, random_.below(kWays)}};
        isVisited_[source] = true;
        while (!path.empty() && spare_[path.back().vertex] != -sign) {
            if (!budget_.spend()) {
                return;
            }
            Visit& visit = path.back();
            const int degree = component_.degree(visit.vertex);
            if (visit.waysTried == degree) {
                path.pop_back();
                continue;
            }
            const int way = (visit.firstWay + visit.waysTried++) % degree;
            const int to = component_.arcs(visit.vertex)[way];
            if (!isVisited_[to] && reducedCost(visit.vertex, to, component_.firstArc(visit.vertex) + way, sign) == 0) {
                isVisited_[to] = true;
                path.push_back({to, random_.below(kWays)});
            }
        }
        if (path.empty()) {
            return;
        }
        spare_[source] = 0;
        spare_[path.back().vertex] = 0;
        isVisited_[source] = false;
        for (std::size_t step = 1; step < path.size(); ++step) {
            const int from = path[step - 1].vertex;
            const int to = path[step].vertex;
            isVisited_[to] = false;
            flow_[component_.arcOf(from, to)] += static_cast<std::int16_t>(sign);
            flow_[component_.arcOf(to, from)] -= static_cast<std::int16_t>(sign);
        }
    }

    /// Takes one unit of flow out, from a knight to an unclaimed goal square.
    int followFlow(int vertex) {
        while (spare_[vertex] == 0) {
            const auto first = flow_.begin() + component_.firstArc(vertex);
            const auto used = std::find_if(first, flow_.end(), [](int knights) { return knights > 0; });
            --*used;
            vertex = component_.arcs(vertex)[used - first];
            budget_.spend();
        }
        spare_[vertex] = 0;
        return vertex;
    }

    const Component& component_;
    Random& random_;
    Budget& budget_;
    std::vector<int> knights_;
    std::vector<int> goals_;
    /// 1 for an unpaired knight, -1 for an unpaired goal square.
    std::vector<int> spare_;
    std::vector<int> potentials_;
    /// By arc: the knights that cross it, less those that cross it the other way.
    std::vector<std::int16_t> flow_;
    std::vector<int> costs_;
    std::vector<bool> isVisited_;
};

} // namespace

Assignment cheapestAssignment(const Component& component, Item colour, Random& random, Budget& budget) {
    return Flow(component, colour, random, budget).solve();
}

} // namespace chessplan::swapping
