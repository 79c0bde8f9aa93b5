#include "core/puzzles/capture/relaxed/route_set.hpp"

#include <algorithm>

namespace chessplan::capture {

RouteSet::RouteSet(const Problem& problem)
    : problem_(problem), stops_(problem.pieceCount()), stopsByNode_(problem.nodeCount()), costs_(problem.pieceCount()),
      saved_(problem.pieceCount()) {}

void RouteSet::assign(const Routes& routes) {
    checkpoint();
    for (int piece = 0; piece < problem_.pieceCount(); ++piece) {
        stops_[piece].reserve(routes[piece].size() + 1);
        stops_[piece].assign(1, {.node = problem_.pawnCount + piece, .piece = piece});
        for (const int pawn : routes[piece]) {
            const Stop stop{.node = pawn};
            append(stops_[piece], {&stop, &stop});
        }
        index(piece);
    }
}

Routes RouteSet::routes() const {
    Routes routes(stops_.size());
    for (std::size_t piece = 0; piece < stops_.size(); ++piece) {
        routes[piece].resize(stops_[piece].size() - 1);
        std::ranges::transform(std::span(stops_[piece]).subspan(1), routes[piece].begin(), &Stop::node);
    }
    return routes;
}

void RouteSet::append(std::vector<Stop>& route, Stretch stretch) const {
    const Stop previous = route.back();
    const std::ptrdiff_t step = stretch.from <= stretch.to ? 1 : -1;
    const std::ptrdiff_t count = step * (stretch.to - stretch.from) + 1;
    route.resize(route.size() + count);
    Stop* written = route.data() + route.size() - count;
    for (int layer = 0; layer < problem_.layerCount; ++layer) {
        const std::int64_t offset = previous.distance[layer] +
                                    problem_.moves(layer, previous.node, stretch.from->node) -
                                    step * stretch.from->distance[layer];
        for (std::ptrdiff_t place = 0; place < count; ++place) {
            const Stop& old = stretch.from[step * place];
            written[place].node = old.node;
            written[place].piece = previous.piece;
            written[place].distance[layer] = offset + step * old.distance[layer];
        }
    }
}

void RouteSet::index(int piece) {
    const std::vector<Stop>& route = stops_[piece];
    for (const Stop& stop : route) {
        stopsByNode_[stop.node] = &stop;
    }
    const auto [layer, idleCost] = problem_.pieces[piece];
    cost_ -= costs_[piece];
    costs_[piece] = route.size() == 1 ? idleCost : route.back().distance[layer];
    cost_ += costs_[piece];
}

std::size_t RouteSet::apply(std::span<const Rewrite> rewrites) {
    for (std::size_t draft = 0; draft < rewrites.size(); ++draft) {
        drafts_[draft].assign(startOf(rewrites[draft].kept), rewrites[draft].kept + 1);
        for (const Stretch stretch : rewrites[draft].stretches) {
            if (stretch.from) {
                append(drafts_[draft], stretch);
            }
        }
    }
    std::size_t written = 0;
    for (std::vector<Stop>& draft : std::span(drafts_).first(rewrites.size())) {
        const int piece = draft.front().piece;
        written += draft.size();
        stops_[piece].swap(draft);
        if (saved_[piece].empty()) {
            saved_[piece].swap(draft);
            changedPieces_.push_back(piece);
        }
        index(piece);
    }
    return written;
}

void RouteSet::checkpoint() {
    for (const int piece : changedPieces_) {
        saved_[piece].clear();
    }
    changedPieces_.clear();
}

void RouteSet::rollBack() {
    for (const int piece : changedPieces_) {
        stops_[piece].swap(saved_[piece]);
        index(piece);
    }
    checkpoint();
}

} // namespace chessplan::capture
