#include "core/puzzles/capture/search/primal_heuristic.hpp"

#include "core/puzzles/capture/relaxed/construction.hpp"

#include <algorithm>

namespace chessplan::capture {
namespace {

constexpr double kShareOfWork = 0.2;
constexpr std::uint64_t kLeastShakingWork = 1'000'000;

} // namespace

void PrimalHeuristic::publish() {
    if (search_.cost() < incumbent_.cost()) {
        incumbent_.offer(search_.routes());
    }
}

void PrimalHeuristic::startFrom(const Routes& routes, Budget& budget) {
    search_.startFrom(routes, budget);
    hasRoutes_ = true;
    publish();
}

void PrimalHeuristic::shakeBest(int times, Budget& budget) {
    if (!hasRoutes_ || search_.cost() > incumbent_.cost()) {
        startFrom(incumbent_.routes(), budget);
    }
    search_.shake(times, incumbent_.bound(), budget);
    publish();
}

void PrimalHeuristic::learnFrom(const FractionalRoutes& fractional, Budget& budget) {
    const std::uint64_t before = budget.spent();
    if (!fractional.isWhole && static_cast<double>(work_) > static_cast<double>(before) * kShareOfWork) {
        return;
    }
    std::vector<FractionalRoutes::Part> parts = fractional.parts;
    std::erase_if(parts, [&](const FractionalRoutes::Part& part) { return part.edge.high == problem_.sink(); });
    std::ranges::stable_sort(parts, std::greater(), &FractionalRoutes::Part::value);
    std::vector<Edge> edges(parts.size());
    std::ranges::transform(parts, edges.begin(), &FractionalRoutes::Part::edge);
    budget.spend(20 * edges.size());
    if (const std::optional<Routes> routes = routesFromEdges(problem_, edges, budget)) {
        if (fractional.isWhole) {
            // A case may be closed on the strength of this, which should not rest on the local search.
            incumbent_.offer(*routes);
        }
        startFrom(*routes, budget);
        // Keep at it for as long as it pays, and longer when the routes are close to the best.
        Budget part = budget.part(std::max(kLeastShakingWork, before / 8));
        for (int patience = 1; patience > 0 && !incumbent_.isSettled(); --patience) {
            const std::int64_t cost = search_.cost();
            search_.shake(problem_.pawnCount / 2, incumbent_.bound(), part);
            patience = search_.cost() < cost ? (search_.cost() <= incumbent_.cost() + 1 ? 3 : 2) : patience;
        }
        budget.spend(part.spent());
        publish();
    }
    work_ += budget.spent() - before;
}

} // namespace chessplan::capture
