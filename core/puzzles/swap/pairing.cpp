#include "core/puzzles/swap/pairing.hpp"

#include <algorithm>
#include <cassert>

namespace chessplan::swapping {
namespace {

/// The primal-dual method. Phases run in turn from the spare knights (sign 1) and backwards from the unfilled goal
/// squares (sign -1); in one direction alone, a distant cluster would be paired off one knight per phase.
class Flow {
public:
    Flow(const Region& region, Item colour, Random& random, Budget& budget)
        : region_(region), random_(random), budget_(budget), spare_(region.size()), heights_(region.size()),
          flow_(region.arcEnds.size()) {
        for (int vertex = 0; vertex < region.size(); ++vertex) {
            spare_[vertex] = (region.start[vertex] == colour ? 1 : 0) - (region.goal[vertex] == colour ? 1 : 0);
            if (spare_[vertex] != 0) {
                (spare_[vertex] > 0 ? knights_ : goals_).push_back(vertex);
            }
        }
        assert(knights_.size() == goals_.size() && std::in_range<std::int16_t>(knights_.size()));
        random.shuffle(knights_);
        random.shuffle(goals_);
    }

    Pairing solve() {
        Pairing pairing;
        for (int sign = 1;; sign = -sign) {
            std::vector<int> sources = sign > 0 ? knights_ : goals_;
            std::erase_if(sources, [&](int vertex) { return spare_[vertex] == 0; });
            if (sources.empty() || !raiseHeights(sources, sign)) {
                break;
            }
            isVisited_.assign(region_.size(), false);
            for (const int source : sources) {
                augment(source, sign);
            }
        }
        std::int64_t climb = 0;
        for (std::size_t index = 0; index < knights_.size(); ++index) {
            climb += heights_[goals_[index]] - heights_[knights_[index]];
        }
        pairing.bound = static_cast<int>(std::clamp<std::int64_t>(climb, 0, Pairing::kHighestBound));
        for (const int goal : goals_) {
            spare_[goal] = -1;
        }
        for (std::size_t index = 0; index < knights_.size() && budget_.spend(); ++index) {
            pairing.journeys.push_back({knights_[index], followFlow(knights_[index])});
        }
        pairing.heights = std::move(heights_);
        return pairing;
    }

private:
    /// 0, 1 or 2. Going against the flow cancels a move, and so costs -1.
    [[nodiscard]] int reducedCost(int from, int arc, int sign) const {
        assert(std::abs(heights_[from] - heights_[region_.arcEnds[arc]]) <= 1);
        return (sign * flow_[arc] < 0 ? -1 : 1) + sign * (heights_[from] - heights_[region_.arcEnds[arc]]);
    }

    bool raiseHeights(const std::vector<int>& sources, int sign) {
        costs_.assign(region_.size(), std::numeric_limits<int>::max());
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
                for (int arc = region_.firstArc[from]; costs_[from] == cost && arc < region_.firstArc[from + 1];
                     ++arc) {
                    const int to = region_.arcEnds[arc];
                    if (const int total = cost + reducedCost(from, arc, sign); total < costs_[to]) {
                        costs_[to] = total;
                        buckets[total % 3].push_back(to);
                    }
                }
            }
            bucket.clear();
        }
        for (int vertex = 0; vertex < region_.size(); ++vertex) {
            heights_[vertex] += sign * costs_[vertex];
        }
        return true;
    }

    /// Depth first along arcs of no reduced cost. Dead ends stay marked for the rest of the phase.
    void augment(int source, int sign) {
        struct Visit {
            int vertex;
            int firstWay;
            int waysTried = 0;
        };
        std::vector<Visit> path{{source, random_.below(8)}};
        isVisited_[source] = true;
        while (!path.empty() && spare_[path.back().vertex] != -sign) {
            if (!budget_.spend()) {
                return;
            }
            Visit& visit = path.back();
            const int degree = region_.degree(visit.vertex);
            if (visit.waysTried == degree) {
                path.pop_back();
                continue;
            }
            const int arc = region_.firstArc[visit.vertex] + (visit.firstWay + visit.waysTried++) % degree;
            if (const int to = region_.arcEnds[arc]; !isVisited_[to] && reducedCost(visit.vertex, arc, sign) == 0) {
                isVisited_[to] = true;
                path.push_back({to, random_.below(8)});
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
            flow_[region_.arcOf(from, to)] += static_cast<std::int16_t>(sign);
            flow_[region_.arcOf(to, from)] -= static_cast<std::int16_t>(sign);
        }
    }

    /// Takes one unit of flow out, from a knight to an unclaimed goal square.
    int followFlow(int vertex) {
        while (spare_[vertex] == 0) {
            int arc = region_.firstArc[vertex];
            while (flow_[arc] <= 0) {
                ++arc;
            }
            --flow_[arc];
            vertex = region_.arcEnds[arc];
            budget_.spend();
        }
        spare_[vertex] = 0;
        return vertex;
    }

    const Region& region_;
    Random& random_;
    Budget& budget_;
    std::vector<int> knights_;
    std::vector<int> goals_;
    /// 1 for an unpaired knight, -1 for an unpaired goal square.
    std::vector<int> spare_;
    std::vector<int> heights_;
    /// By arc: the knights that cross it, less those that cross it the other way.
    std::vector<std::int16_t> flow_;
    std::vector<int> costs_;
    std::vector<bool> isVisited_;
};

} // namespace

Pairing pairUp(const Region& region, Item colour, Random& random, Budget& budget) {
    return Flow(region, colour, random, budget).solve();
}

} // namespace chessplan::swapping
