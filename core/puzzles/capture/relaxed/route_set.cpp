#include "core/puzzles/capture/relaxed/route_set.hpp"

#include <algorithm>
#include <utility>

namespace chessplan::capture {

RouteSet::RouteSet(const Problem& problem)
    : problem_(problem), routes_(problem.pieceCount()), stopsByNode_(problem.nodeCount()), costs_(problem.pieceCount()),
      saved_(problem.pieceCount()) {}

void RouteSet::assign(const Routes& routes) {
    checkpoint();
    const std::vector<std::int64_t> none(problem_.layerCount);
    for (int piece = 0; piece < problem_.pieceCount(); ++piece) {
        Route& route = routes_[piece];
        route.stops.reserve(routes[piece].size() + 1);
        route.distances.reserve((routes[piece].size() + 1) * none.size());
        route.stops.assign(1, {.node = problem_.pawnCount + piece, .piece = piece});
        route.distances = none;
        for (const int pawn : routes[piece]) {
            const Stop stop{.node = pawn, .distance = none.data()};
            append(route, {&stop, &stop});
        }
        index(piece);
    }
}

Routes RouteSet::routes() const {
    Routes routes(routes_.size());
    for (std::size_t piece = 0; piece < routes_.size(); ++piece) {
        routes[piece].resize(routes_[piece].stops.size() - 1);
        std::ranges::transform(std::span(routes_[piece].stops).subspan(1), routes[piece].begin(), &Stop::node);
    }
    return routes;
}

void RouteSet::append(Route& route, Stretch stretch) const {
    const Stop previous = route.stops.back();
    const std::ptrdiff_t layers = problem_.layerCount;
    const std::ptrdiff_t step = stretch.from <= stretch.to ? 1 : -1;
    const std::ptrdiff_t count = step * (stretch.to - stretch.from) + 1;
    const std::ptrdiff_t first = std::ssize(route.stops);
    route.stops.resize(first + count);
    route.distances.resize((first + count) * layers);
    for (std::ptrdiff_t place = 0; place < count; ++place) {
        route.stops[first + place] = {stretch.from[step * place].node, previous.piece};
    }
    for (int layer = 0; layer < layers; ++layer) {
        std::int64_t* written = &route.distances[first * layers + layer];
        const std::int64_t* old = stretch.from->distance + layer;
        const std::int64_t offset =
            written[-layers] + problem_.moves(layer, previous.node, stretch.from->node) - step * *old;
        for (std::ptrdiff_t place = 0; place < count; ++place) {
            written[place * layers] = offset + step * old[step * place * layers];
        }
    }
}

void RouteSet::index(int piece) {
    std::vector<Stop>& route = routes_[piece].stops;
    const std::int64_t* distance = routes_[piece].distances.data();
    for (const std::ptrdiff_t layers = problem_.layerCount; Stop & stop : route) {
        stopsByNode_[stop.node] = &stop;
        stop.distance = std::exchange(distance, distance + layers);
    }
    const auto [layer, idleCost] = problem_.pieces[piece];
    cost_ -= costs_[piece];
    costs_[piece] = route.size() == 1 ? idleCost : route.back().distance[layer];
    cost_ += costs_[piece];
}

std::size_t RouteSet::apply(std::span<const Rewrite> rewrites) {
    for (std::size_t draft = 0; draft < rewrites.size(); ++draft) {
        const Stop* kept = rewrites[draft].kept;
        drafts_[draft].stops.assign(startOf(kept), kept + 1);
        drafts_[draft].distances.assign(startOf(kept)->distance, kept->distance + problem_.layerCount);
        for (const Stretch stretch : rewrites[draft].stretches) {
            if (stretch.from) {
                append(drafts_[draft], stretch);
            }
        }
    }
    std::size_t written = 0;
    for (Route& draft : std::span(drafts_).first(rewrites.size())) {
        const int piece = draft.stops.front().piece;
        written += draft.stops.size();
        std::swap(routes_[piece], draft);
        if (saved_[piece].stops.empty()) {
            std::swap(saved_[piece], draft);
            changedPieces_.push_back(piece);
        }
        index(piece);
    }
    return written;
}

void RouteSet::checkpoint() {
    for (const int piece : changedPieces_) {
        saved_[piece].stops.clear();
    }
    changedPieces_.clear();
}

void RouteSet::rollBack() {
    for (const int piece : changedPieces_) {
        std::swap(routes_[piece], saved_[piece]);
        index(piece);
    }
    checkpoint();
}

} // namespace chessplan::capture
