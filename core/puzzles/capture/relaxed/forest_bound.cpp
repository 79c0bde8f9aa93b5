// Routes link every pawn to a piece, so they cost at least the cheapest forest that does. Routes also give a pawn at
// most two links and a piece at most one. So a toll on each link of a node, refunded for that many links, leaves
// the bound valid, and tolls on the nodes where the forest forks raise it (Held and Karp). All in whole numbers.
#include "core/puzzles/capture/relaxed/forest_bound.hpp"

#include <algorithm>
#include <optional>

namespace chessplan::capture {
namespace {

constexpr std::int64_t kTollUnit = 1024;

class LagrangianForest {
public:
    explicit LagrangianForest(const Problem& problem)
        : problem_(problem), tolls_(problem.nodeCount()), excessLinks_(problem.nodeCount()),
          quickest_(problem.pawnCount) {}

    /// The bound under the present tolls, in units of 1/kTollUnit. Prim's method.
    std::optional<std::int64_t> grow(Budget& budget) {
        std::int64_t total = 0;
        waiting_.clear();
        for (int node = 0; node < problem_.nodeCount(); ++node) {
            excessLinks_[node] = node < problem_.pawnCount ? -2 : -1;
            total += excessLinks_[node] * tolls_[node];
            if (node < problem_.pawnCount) {
                waiting_.push_back({kEndless * kTollUnit, node, 0});
            }
        }
        std::size_t nearest = 0;
        for (int node = problem_.pawnCount; node < problem_.nodeCount(); ++node) {
            nearest = offerLinksFrom(node);
            if (!budget.spend(waiting_.size())) {
                return std::nullopt;
            }
        }
        while (!waiting_.empty()) {
            const Link link = waiting_[nearest];
            waiting_[nearest] = waiting_.back();
            waiting_.pop_back();
            total += link.cost;
            ++excessLinks_[link.pawn];
            ++excessLinks_[link.parent];
            nearest = offerLinksFrom(link.pawn);
            if (!budget.spend(waiting_.size())) {
                return std::nullopt;
            }
        }
        return total;
    }

    /// Moves the tolls so as to gain about this much. False when nothing forks.
    bool adjustTolls(double gain) {
        int norm = 0;
        for (int node = 0; node < problem_.nodeCount(); ++node) {
            norm += excessLinks_[node] > 0 || tolls_[node] > 0 ? excessLinks_[node] * excessLinks_[node] : 0;
        }
        if (norm == 0) {
            return false;
        }
        const auto step = static_cast<std::int64_t>(gain / norm) + 1;
        for (int node = 0; node < problem_.nodeCount(); ++node) {
            tolls_[node] = std::clamp<std::int64_t>(tolls_[node] + step * excessLinks_[node], 0, kFar * 16);
        }
        return true;
    }

    [[nodiscard]] const std::vector<std::int64_t>& tolls() const { return tolls_; }

private:
    struct Link {
        std::int64_t cost = 0;
        int pawn = 0;
        int parent = 0;
    };

    // Returns the place of the waiting pawn with the cheapest link.
    std::size_t offerLinksFrom(int node) {
        const int* first = problem_.row(0, node);
        const int* second = problem_.row(problem_.layerCount - 1, node);
        for (int layer = 1; layer < problem_.layerCount - 1; ++layer) {
            std::transform(second, second + problem_.pawnCount, problem_.row(layer, node), quickest_.begin(),
                           std::ranges::min);
            second = quickest_.data();
        }
        std::size_t nearest = 0;
        std::int64_t cheapest = kEndless * kTollUnit;
        for (std::size_t place = 0; Link & link : waiting_) {
            const std::int64_t cost =
                std::min(first[link.pawn], second[link.pawn]) * kTollUnit + tolls_[node] + tolls_[link.pawn];
            link.parent = cost < link.cost ? node : link.parent;
            link.cost = std::min(cost, link.cost);
            nearest = link.cost < cheapest ? place : nearest;
            cheapest = std::min(cheapest, link.cost);
            ++place;
        }
        return nearest;
    }

    const Problem& problem_;
    std::vector<std::int64_t> tolls_;
    std::vector<int> excessLinks_;
    std::vector<Link> waiting_;
    /// By pawn: the least distance from the node at hand in the layers after the first.
    std::vector<int> quickest_;
};

} // namespace

std::int64_t forestBound(const Problem& problem, std::int64_t goal, int rounds, Budget& budget,
                         std::vector<std::int64_t>* tolls) {
    LagrangianForest forest(problem);
    std::int64_t best = 0;
    double boldness = 1.5;
    for (int round = 0; round < rounds && best < goal; ++round) {
        const std::optional<std::int64_t> total = forest.grow(budget);
        if (!total) {
            break;
        }
        if (tolls && *total > best * kTollUnit) {
            *tolls = forest.tolls();
        }
        best = std::max(best, (*total + kTollUnit - 1) / kTollUnit);
        if (!forest.adjustTolls(boldness * static_cast<double>(goal * kTollUnit - *total))) {
            break;
        }
        boldness *= 0.93;
    }
    return best;
}

} // namespace chessplan::capture
