// No knight can leave its connected region of the graph of knight moves, so each region is a puzzle of its own and
// the optima add up. All regions are first checked for a short refutation, and then take turns, so that a hard one
// neither delays the first plan nor hides an impossible one.
#include "core/puzzles/swap/solver.hpp"

#include "core/puzzles/swap/obstacles.hpp"
#include "core/puzzles/swap/reasons.hpp"

namespace chessplan::swapping {
namespace {

using RegionState = RegionSolver::State;

struct Standing {
    std::int64_t bound = 0;
    /// Absent until every region has a plan.
    std::optional<std::int64_t> length = 0;
    friend bool operator==(const Standing&, const Standing&) = default;
};

Standing standingOf(std::span<const RegionSolver> solvers) {
    Standing standing;
    for (const RegionSolver& solver : solvers) {
        standing.bound += solver.bound();
        standing.length = standing.length && solver.best()
                              ? std::optional(*standing.length + std::ssize(*solver.best()))
                              : std::nullopt;
    }
    return standing;
}

Solution bestSoFar(std::span<const RegionSolver> solvers) {
    const Standing standing = standingOf(solvers);
    Solution solution{.bound = standing.bound};
    if (standing.length) {
        Plan plan;
        plan.reserve(*standing.length);
        for (const RegionSolver& solver : solvers) {
            solver.region().appendMoves(*solver.best(), plan);
        }
        solution.setPlan(std::move(plan));
    }
    return solution;
}

Solution conclude(std::span<const RegionSolver> solvers, Budget& budget) {
    Solution solution = bestSoFar(solvers);
    if (solution.count() == solution.bound) {
        solution.status = Status::Solved;
        solution.proof = whyShortest(solvers);
    } else if (!budget.isExhausted()) {
        const auto crowded = std::ranges::find(solvers, RegionState::TooManyKnights, &RegionSolver::state);
        if (crowded != solvers.end()) {
            solution.proof = whyNotSearched(*crowded);
            solution.caveat = solution.proof.explain().summary;
        } else {
            budget.giveUpForMemory();
        }
    }
    return solution;
}

Solution solveRegions(const std::vector<Region>& regions, Budget& budget, const Progress& progress) {
    std::vector<RegionSolver> solvers(regions.begin(), regions.end());
    // The margin is for the allocator, and for the step by which a table passes its limit.
    const std::size_t cap = budget.limits().memoryBytes / 8 * 7;
    std::size_t held = 0;
    for (const Region& region : regions) {
        held += region.bytes();
    }
    const auto isWorking = [](const RegionSolver& solver) { return solver.state() == RegionState::Working; };
    for (Standing reported; std::ranges::any_of(solvers, isWorking) && !budget.isExhausted();) {
        for (RegionSolver& solver : solvers) {
            if (isWorking(solver) && budget.spend()) {
                held -= solver.bytes();
                solver.takeTurn(budget, cap - std::min(cap, held));
                held += solver.bytes();
            }
            if (solver.state() == RegionState::Impossible) {
                return Solution::impossible(whyUnreachable(solver));
            }
        }
        const Standing standing = standingOf(solvers);
        if (progress && standing != reported && standing.length != standing.bound && budget.spend()) {
            progress(bestSoFar(solvers));
            reported = standing;
        }
    }
    return conclude(solvers, budget);
}

} // namespace

Solution solve(const Board& start, const Board& goal, Budget& budget, const Progress& progress) {
    if (std::optional<Reason> reason = findUnequalCounts(start, goal)) {
        return Solution::impossible(std::move(*reason));
    }
    const std::vector<Region> regions = unfinishedRegions(start, goal, budget);
    for (const Region& region : regions) {
        if (std::optional<Reason> reason = findObstacle(region, budget)) {
            return Solution::impossible(std::move(*reason));
        }
    }
    if (budget.shortage() != Budget::Shortage::None) {
        return {.bound = 0};
    }
    return solveRegions(regions, budget, progress);
}

} // namespace chessplan::swapping
