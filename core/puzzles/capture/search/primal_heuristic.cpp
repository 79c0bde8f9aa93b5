#include "core/puzzles/capture/search/primal_heuristic.hpp"

#include "core/puzzles/capture/relaxed/construction.hpp"
#include "core/puzzles/capture/relaxed/crossover.hpp"

#include <algorithm>
#include <utility>

namespace chessplan::capture {
namespace {

constexpr double kShareOfWork = 0.25;
constexpr int kMostRoundings = 10;
/// Edges are ranked as if their values were up to this much higher.
constexpr double kRoundingNoise = 0.3;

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

/// The pawns at those edges of the routes that the solution has less than half of. What the routes lose, they lose
/// there.
std::vector<int> PrimalHeuristic::suspectsIn(const Routes& routes, const FractionalRoutes& fractional) const {
    std::vector<int> nexts(problem_.nodeCount(), problem_.sink());
    std::vector<int> layers(problem_.nodeCount());
    for (int piece = 0; piece < problem_.pieceCount(); ++piece) {
        for (int from = problem_.pawnCount + piece; const int pawn : routes[piece]) {
            nexts[std::exchange(from, pawn)] = pawn;
            layers[pawn] = problem_.pieces[piece].layer;
        }
    }
    std::vector<int> backed(problem_.sink() + 1);
    for (const auto& [edge, value] : fractional.parts) {
        if (value > 0.4 && layers[edge.low] == edge.layer &&
            (nexts[edge.low] == edge.high || (edge.high < problem_.sink() && nexts[edge.high] == edge.low))) {
            ++backed[edge.low];
            ++backed[edge.high];
        }
    }
    std::vector<int> suspects;
    for (int pawn = 0; pawn < problem_.pawnCount; ++pawn) {
        if (backed[pawn] < 2) {
            suspects.push_back(pawn);
        }
    }
    return suspects;
}

void PrimalHeuristic::round(const FractionalRoutes& fractional, Budget& budget) {
    std::vector<std::pair<float, int>> order;
    std::vector<Edge> edges;
    for (int part = 0; const auto& [edge, value] : fractional.parts) {
        if (edge.high != problem_.sink()) {
            if (value > 1 - kNegligible) {
                edges.push_back(edge);
            } else {
                order.emplace_back(-value - kRoundingNoise * random_.fraction(), part);
            }
        }
        ++part;
    }
    std::ranges::sort(order);
    std::ranges::transform(order, std::back_inserter(edges),
                           [&](auto entry) { return fractional.parts[entry.second].edge; });
    budget.spend(10 * edges.size());
    const std::optional<Routes> rounded = routesFromEdges(problem_, edges, budget);
    if (!rounded) {
        return;
    }
    if (fractional.isWhole) {
        // A case may be closed on the strength of this, which should not rest on the local search.
        incumbent_.offer(*rounded);
    }
    search_.startFrom(*rounded, budget, suspectsIn(*rounded, fractional));
    hasRoutes_ = true;
    // With one layer, another rounding is worth more than shaking this one.
    if (problem_.layerCount > 1 && !incumbent_.isSettled()) {
        const std::vector<int> suspects = suspectsIn(search_.routes(), fractional);
        search_.shake(static_cast<int>(2 * suspects.size()), incumbent_.bound(), budget, suspects);
    }
    if (search_.cost() < kFar && incumbent_.cost() < kFar && !incumbent_.isSettled()) {
        incumbent_.offer(crossOver(problem_, incumbent_.routes(), search_.routes(), budget));
    }
    publish();
}

void PrimalHeuristic::passTime(Budget& budget) {
    constexpr int kShakes = 20;
    if (const std::shared_ptr<const FractionalRoutes> solution = latest_ ? latest_->read() : nullptr) {
        round(*solution, budget);
    } else {
        shakeBest(kShakes, budget);
    }
}

void PrimalHeuristic::learnFrom(const FractionalRoutes& fractional, Budget& budget) {
    if (latest_ && !fractional.isWhole && latest_->post(fractional)) {
        work_ = std::max(work_, static_cast<std::uint64_t>(static_cast<double>(budget.spent()) * kShareOfWork));
        return;
    }
    for (int rounds = 0; rounds < kMostRoundings && (rounds == 0 || !incumbent_.isSettled()); ++rounds) {
        const std::uint64_t before = budget.spent();
        if (fractional.isWhole ? rounds > 0 : static_cast<double>(work_) > static_cast<double>(before) * kShareOfWork) {
            return;
        }
        round(fractional, budget);
        work_ += budget.spent() - before;
    }
}

} // namespace chessplan::capture
