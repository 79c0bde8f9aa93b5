#pragma once

#include "core/puzzles/capture/relaxed/problem.hpp"

#include <array>
#include <cstdlib>
#include <span>

namespace chessplan::capture {

/// Routes that can be cut up and put together again. The cost of doing so is known in constant time beforehand,
/// even when a stretch passes to a piece of another type.
class RouteSet {
public:
    /// A node on a route. A route's first stop is its piece.
    struct Stop {
        int node = 0;
        int piece = 0;
        /// The moves from the start of the route to here, by layer.
        const std::int64_t* distance = nullptr;
    };
    /// The stops from `from` to `to` on one route, forwards or backwards; or none.
    struct Stretch {
        const Stop* from = nullptr;
        const Stop* to = nullptr;

        /// None when `last` comes before `first`.
        static Stretch forward(const Stop* first, const Stop* last) {
            return first <= last ? Stretch{first, last} : Stretch{};
        }
        [[nodiscard]] Stretch reversed() const { return {to, from}; }
    };
    /// A new route for a piece: its old one up to `kept`, and then the stretches.
    struct Rewrite {
        const Stop* kept = nullptr;
        std::array<Stretch, 3> stretches{};
    };

    explicit RouteSet(const Problem& problem);

    void assign(const Routes& routes);
    [[nodiscard]] Routes routes() const;
    [[nodiscard]] std::int64_t cost() const { return cost_; }

    /// Pointers last until the next change.
    [[nodiscard]] const Stop* stopOf(int node) const { return stopsByNode_[node]; }
    [[nodiscard]] const Stop* startOf(const Stop* stop) const { return routes_[stop->piece].stops.data(); }
    [[nodiscard]] const Stop* endOf(const Stop* stop) const { return &routes_[stop->piece].stops.back(); }
    [[nodiscard]] int layerOf(const Stop* stop) const { return problem_.pieces[stop->piece].layer; }
    /// The rest of the route, from this stop on. The stop may be one past the end of the route of `on`.
    [[nodiscard]] Stretch rest(const Stop* from, const Stop* on) const { return Stretch::forward(from, endOf(on)); }

    /// How much dearer the piece's route would be.
    [[nodiscard]] std::int64_t extraCostOf(const Rewrite& rewrite) const {
        const int layer = layerOf(rewrite.kept);
        std::int64_t cost = rewrite.kept->distance[layer];
        int node = rewrite.kept->node;
        for (const auto [from, to] : rewrite.stretches) {
            if (from) {
                cost += problem_.moves(layer, node, from->node) + std::abs(to->distance[layer] - from->distance[layer]);
                node = to->node;
            }
        }
        const int piece = rewrite.kept->piece;
        return (node >= problem_.pawnCount ? problem_.pieces[piece].idleCost : cost) - costs_[piece];
    }
    /// Rewrites one route, or two at once. Returns the number of stops written.
    std::size_t apply(std::span<const Rewrite> rewrites);

    /// Remembers the routes as they are, for rollBack().
    void checkpoint();
    void rollBack();

private:
    struct Route {
        std::vector<Stop> stops;
        /// By stop and layer. The stops point here once the route has been indexed.
        std::vector<std::int64_t> distances;
    };

    void append(Route& route, Stretch stretch) const;
    void index(int piece);

    const Problem& problem_;
    std::vector<Route> routes_;
    std::vector<const Stop*> stopsByNode_;
    std::vector<std::int64_t> costs_;
    std::int64_t cost_ = 0;
    std::array<Route, 2> drafts_;
    /// The routes changed since the checkpoint, as they were.
    std::vector<Route> saved_;
    std::vector<int> changedPieces_;
};

} // namespace chessplan::capture
