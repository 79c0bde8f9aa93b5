#include "core/puzzles/capture/sliding/guided_search.hpp"

#include "core/puzzles/capture/relaxed/construction.hpp"

namespace chessplan::capture {
namespace {

/// A pawn passed or a failure weighs 1. Heavier penalties drive the search off the best routes.
constexpr int kMoveWeight = 16;

} // namespace

GuidedSearch::GuidedSearch(const Instance& instance, const Problem& problem, Budget& budget)
    : weights_(weighted(instance, problem, budget)), neighbours_(weights_, budget), search_(weights_, neighbours_, 1) {}

Problem GuidedSearch::weighted(const Instance& instance, const Problem& problem, Budget& budget) {
    Problem weights{.pawnCount = problem.pawnCount, .layerCount = problem.layerCount, .pieces = problem.pieces};
    const std::vector<Item> types = instance.types();
    for (int layer = 0; layer < problem.layerCount; ++layer) {
        weights.distances[layer].reserve(problem.distances[layer].size());
        for (int node = 0; node < problem.nodeCount() && budget.spend(problem.pawnCount); ++node) {
            std::transform(problem.row(layer, node), problem.row(layer, node + 1),
                           std::back_inserter(weights.distances[layer]),
                           [](int moves) { return moves == kFar ? kFar : moves * kMoveWeight; });
            const int from =
                node < problem.pawnCount ? instance.pawns[node] : instance.pieces[node - problem.pawnCount].cell;
            for (const int offset : instance.grid.slidesOf(types[layer])) {
                int passed = 0;
                for (int cell = from + offset; !instance.grid.isWall(cell) && budget.spend(2); cell += offset) {
                    if (const int pawn = instance.pawnAt(cell); pawn >= 0 && problem.moves(layer, node, pawn) == 1) {
                        // The highest, should two slides make the move, so that the table stays symmetric.
                        int& weight = weights.row(layer, node)[pawn];
                        weight = std::max(weight, kMoveWeight + std::min(passed, kMoveWeight - 1));
                        ++passed;
                    }
                }
            }
        }
    }
    return weights;
}

void GuidedSearch::addTo(Edge edge, int weight) {
    weights_.row(edge.layer, edge.low)[edge.high] += weight;
    if (edge.low < weights_.pawnCount) {
        weights_.row(edge.layer, edge.high)[edge.low] += weight;
    }
}

void GuidedSearch::penalise(std::span<const Edge> detours) {
    for (const Edge edge : detours) {
        penalties_.push_back(edge);
        addTo(edge, 1);
    }
    for (; std::ssize(penalties_) > weights_.pawnCount; penalties_.pop_front()) {
        addTo(penalties_.front(), -1);
    }
}

std::optional<Routes> GuidedSearch::propose(Budget& budget) {
    if (!routes_) {
        routes_ = routesFromEdges(weights_, shortEdges(weights_, neighbours_), budget);
    }
    if (routes_) {
        search_.startFrom(*routes_, budget);
        search_.shake(1 + weights_.pawnCount / 4, 0, budget);
        routes_ = search_.routes();
    }
    return routes_;
}

} // namespace chessplan::capture
