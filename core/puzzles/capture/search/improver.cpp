#include "core/puzzles/capture/search/improver.hpp"

#include "core/puzzles/capture/relaxed/construction.hpp"

#include <algorithm>

namespace chessplan::capture {
namespace {

constexpr double kShareOfWork = 0.2;
constexpr std::uint64_t kLeastShakingWork = 1'000'000;

} // namespace

void Improver::publish() {
    if (search_.cost() < standing_.cost()) {
        standing_.offer(search_.routes());
    }
}

void Improver::startFrom(const Routes& routes, Budget& budget) {
    search_.startFrom(routes, budget);
    hasRoutes_ = true;
    publish();
}

void Improver::shakeBest(int times, Budget& budget) {
    if (!hasRoutes_ || search_.cost() > standing_.cost()) {
        startFrom(standing_.routes(), budget);
    }
    search_.shake(times, standing_.bound(), budget);
    publish();
}

void Improver::learnFrom(const FractionalRoutes& fractional, Budget& budget) {
    const std::uint64_t before = budget.spent();
    if (!fractional.isWhole && static_cast<double>(work_) > static_cast<double>(before) * kShareOfWork) {
        return;
    }
    std::vector<FractionalRoutes::Part> parts = fractional.parts;
    std::erase_if(parts, [&](const FractionalRoutes::Part& part) { return part.leg.high == problem_.sink(); });
    std::ranges::stable_sort(parts, std::greater(), &FractionalRoutes::Part::value);
    std::vector<Leg> legs(parts.size());
    std::ranges::transform(parts, legs.begin(), &FractionalRoutes::Part::leg);
    budget.spend(20 * legs.size());
    if (const std::optional<Routes> routes = routesFromLegs(problem_, legs, budget)) {
        if (fractional.isWhole) {
            // A case may be closed on the strength of this, which should not rest on the local search.
            standing_.offer(*routes);
        }
        startFrom(*routes, budget);
        // Keep at it for as long as it pays, and longer when the routes are close to the best.
        Budget part = budget.part(std::max(kLeastShakingWork, before / 8));
        for (int patience = 1; patience > 0 && !standing_.isSettled(); --patience) {
            const std::int64_t cost = search_.cost();
            search_.shake(problem_.pawnCount / 2, standing_.bound(), part);
            patience = search_.cost() < cost ? (search_.cost() <= standing_.cost() + 1 ? 3 : 2) : patience;
        }
        budget.spend(part.spent());
        publish();
    }
    work_ += budget.spent() - before;
}

} // namespace chessplan::capture
