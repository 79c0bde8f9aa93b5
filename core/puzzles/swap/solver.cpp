#include "core/puzzles/swap/solver.hpp"

#include "core/puzzles/swap/obstacles.hpp"
#include "core/puzzles/swap/search.hpp"

namespace chessplan::swapping {

Solution solve(const Board& start, const Board& goal, Budget& budget, const Progress& /*progress*/) {
    if (std::optional<Reason> reason = findUnequalCounts(start, goal)) {
        return Solution::impossible(std::move(*reason));
    }
    const std::vector<Region> regions = unfinishedRegions(start, goal, budget);
    for (const Region& region : regions) {
        if (std::optional<Reason> reason = findObstacle(region, budget)) {
            return Solution::impossible(std::move(*reason));
        }
    }
    Plan plan;
    for (const Region& region : regions) {
        const std::optional<Route> route = shortestRoute(region, Search::kAnyLength, budget);
        if (budget.shortage() != Budget::Shortage::None) {
            return {};
        }
        if (!route) {
            return Solution::impossible({.summary = "A search of every reachable position never met the goal."});
        }
        region.appendMoves(*route, plan);
    }
    if (budget.shortage() != Budget::Shortage::None) {
        return {};
    }
    Solution solution = Solution::solved(std::move(plan), {.summary = "A search found no shorter plan."});
    solution.bound = solution.count();
    return solution;
}

} // namespace chessplan::swapping
