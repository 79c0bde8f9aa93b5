// A "side" of a stop is -1 for the stop before it and 1 for the stop after it.
#include "core/puzzles/capture/relaxed/local_search.hpp"

#include <algorithm>
#include <utility>

namespace chessplan::capture {

LocalSearch::LocalSearch(const Problem& problem, const Neighbours& neighbours, std::uint64_t seed)
    : problem_(problem), neighbours_(neighbours), routes_(problem), random_(seed), isAwake_(problem.pawnCount) {}

void LocalSearch::startFrom(const Routes& routes, Budget& budget, std::span<const int> suspects) {
    routes_.assign(routes);
    for (int pawn = 0; pawn < problem_.pawnCount && suspects.empty(); ++pawn) {
        wake(pawn);
    }
    std::ranges::for_each(suspects, [this](int pawn) { wake(pawn); });
    random_.shuffle(awake_);
    descend(budget);
}

void LocalSearch::shake(int times, std::int64_t goal, Budget& budget, std::span<const int> suspects) {
    for (; times > 0 && cost() > goal && budget.spend(20); --times) {
        const std::int64_t before = cost();
        routes_.checkpoint();
        upset(suspects.empty() ? random_.below(problem_.pawnCount) : random_.pick(suspects));
        descend(budget);
        if (cost() > before) {
            routes_.rollBack();
        }
    }
}

void LocalSearch::wake(int node) {
    if (node < problem_.pawnCount && !isAwake_[node]) {
        isAwake_[node] = 1;
        awake_.push_back(node);
    }
}

void LocalSearch::descend(Budget& budget) {
    while (!awake_.empty() && budget.spend(10 + std::exchange(work_, 0))) {
        const int pawn = awake_.back();
        awake_.pop_back();
        isAwake_[pawn] = 0;
        if (improveAround(routes_.stopOf(pawn))) {
            wake(pawn);
        }
    }
}

void LocalSearch::upset(int pawn) {
    tolerance_ = kFar / 2;
    for (int changes = random_.between(1, 3), tries = 0; changes > 0 && tries < 10; ++tries) {
        const int layer = random_.below(problem_.layerCount);
        if (neighbours_.of(layer, pawn).empty()) {
            continue;
        }
        const int other = random_.pick(neighbours_.of(layer, pawn)).node;
        const Stop* stop = routes_.stopOf(pawn);
        const Stop* near = routes_.stopOf(other);
        const int side = 2 * random_.below(2) - 1;
        if (routes_.layerOf(near) != layer) {
            continue;
        }
        const bool isSameLayer = routes_.layerOf(stop) == layer;
        const auto room = static_cast<int>(side > 0 ? routes_.endOf(stop) - stop : stop - routes_.startOf(stop) - 1);
        const int length = random_.between(0, std::min(room, isSameLayer ? 30 : 4));
        if (isSameLayer && random_.below(3) == 0
                ? tryReconnecting(stop, side, near)
                : tryMoving(stop, stop + side * length, near, 2 * random_.below(2) - 1)) {
            --changes;
            pawn = awake_.empty() ? pawn : random_.pick(awake_);
        }
    }
    tolerance_ = 0;
}

std::int64_t LocalSearch::edgeBeside(const Stop* stop, int side) const {
    const int layer = routes_.layerOf(stop);
    return side > 0 && stop == routes_.endOf(stop) ? 0 : side * (stop[side].distance[layer] - stop->distance[layer]);
}

bool LocalSearch::improveAround(const Stop* stop) {
    const std::int64_t before = edgeBeside(stop, -1);
    const std::int64_t after = edgeBeside(stop, 1);
    const std::int64_t shortcut =
        stop == routes_.endOf(stop) ? 0 : problem_.moves(routes_.layerOf(stop), stop[-1].node, stop[1].node);
    const std::int64_t detour = before + after - shortcut;
    for (int layer = 0; layer < problem_.layerCount; ++layer) {
        for (const auto [node, moves] : neighbours_.of(layer, stop->node)) {
            if (moves >= std::max({before, after, detour + 1})) {
                break;
            }
            const Stop* near = routes_.stopOf(node);
            if (routes_.layerOf(near) != layer) {
                continue;
            }
            if ((moves < before && tryLink(stop, -1, near, before - moves)) ||
                (moves < after && tryLink(stop, 1, near, after - moves)) ||
                (moves <= detour && (tryMoving(stop, stop, near, 1) || tryMoving(stop, stop, near, -1)))) {
                return true;
            }
        }
    }
    return false;
}

// Tries the changes that link `stop` to `near` in place of its neighbour on that side, which alone saves `gain`.
bool LocalSearch::tryLink(const Stop* stop, int side, const Stop* near, std::int64_t gain) {
    if (near == stop - side) {
        return false;
    }
    if (tryReconnecting(stop, side, near)) {
        return true;
    }
    const Stop* farthest = side < 0 ? routes_.endOf(stop) : routes_.startOf(stop) + 1;
    const std::ptrdiff_t room = side * (stop - farthest);
    for (const int nearSide : {1, -1}) {
        if (nearSide < 0 && near == routes_.startOf(near)) {
            continue;
        }
        for (std::ptrdiff_t length = 0; length <= std::min<std::ptrdiff_t>(room, 2); ++length) {
            if (tryMoving(stop, stop - side * length, near, nearSide)) {
                return true;
            }
        }
        if (room > 2 && tryMoving(stop, farthest, near, nearSide)) {
            return true;
        }
        if (nearSide > 0 && near == routes_.endOf(near)) {
            continue;
        }
        // Longer stretches are worth a try if they end close to the other side of the gap.
        const std::int64_t allowance = gain + edgeBeside(near, nearSide);
        for (const auto [node, moves] : neighbours_.of(routes_.layerOf(near), near[nearSide].node)) {
            if (moves >= allowance) {
                break;
            }
            const Stop* farEnd = routes_.stopOf(node);
            if (farEnd->piece == stop->piece && node < problem_.pawnCount && side * (stop - farEnd) > 2 &&
                tryMoving(stop, farEnd, near, nearSide)) {
                return true;
            }
        }
    }
    return false;
}

// Links the two stops by reversing a stretch of their route, or by trading parts of their two routes.
bool LocalSearch::tryReconnecting(const Stop* stop, int side, const Stop* near) {
    const auto forward = Stretch::forward;
    const auto after = [&](const Stop* last) { return routes_.rest(last + 1, last); };
    const auto from = [&](const Stop* first) { return routes_.rest(first, first); };
    const bool isNearPawn = near->node < problem_.pawnCount;
    if (stop->piece == near->piece) {
        const Stop* low = std::min(stop, near);
        const Stop* high = std::max(stop, near);
        if (side > 0) {
            return tryRewriting(Rewrite{low, {forward(low + 1, high).reversed(), after(high)}});
        }
        return isNearPawn && tryRewriting(Rewrite{low - 1, {forward(low, high - 1).reversed(), from(high)}});
    }
    if (side < 0) {
        return tryRewriting(Rewrite{near, {from(stop)}}, Rewrite{stop - 1, {after(near)}});
    }
    const auto tryHandingOverTheStart = [&](const Stop* giver, const Stop* taker) {
        const Stop* start = routes_.startOf(giver);
        return tryRewriting(Rewrite{taker, {forward(start + 1, giver).reversed()}},
                            Rewrite{start, {after(taker).reversed(), after(giver)}});
    };
    return (isNearPawn && tryRewriting(Rewrite{stop, {from(near)}}, Rewrite{near - 1, {after(stop)}})) ||
           tryHandingOverTheStart(stop, near) || (isNearPawn && tryHandingOverTheStart(near, stop));
}

// Moves the stretch from `stop` to `farEnd` to that side of `near`, with `stop` next to it.
bool LocalSearch::tryMoving(const Stop* stop, const Stop* farEnd, const Stop* near, int nearSide) {
    if (nearSide < 0 && near->node >= problem_.pawnCount) {
        return false;
    }
    const Stop* low = std::min(stop, farEnd);
    const Stop* high = std::max(stop, farEnd);
    const Stop* gap = nearSide > 0 ? near : near - 1;
    const Stretch moved = nearSide > 0 ? Stretch{stop, farEnd} : Stretch{farEnd, stop};
    const Stretch afterGap = routes_.rest(gap + 1, gap);
    const Stretch afterMoved = routes_.rest(high + 1, high);
    if (stop->piece != near->piece) {
        return tryRewriting(Rewrite{low - 1, {afterMoved}}, Rewrite{gap, {moved, afterGap}});
    }
    if (gap < low - 1) {
        return tryRewriting(Rewrite{gap, {moved, Stretch{gap + 1, low - 1}, afterMoved}});
    }
    return gap > high && tryRewriting(Rewrite{low - 1, {Stretch{high + 1, gap}, moved, afterGap}});
}

template <typename... Rewrites>
bool LocalSearch::tryRewriting(const Rewrites&... rewrites) {
    work_ += 5;
    if ((routes_.extraCostOf(rewrites) + ...) >= tolerance_) {
        return false;
    }
    const std::array all{rewrites...};
    for (const Rewrite& rewrite : all) {
        wake(rewrite.kept->node);
        for (const auto [from, to] : rewrite.stretches) {
            if (from) {
                wake(from->node);
                wake(to->node);
            }
        }
    }
    work_ += 20 + routes_.apply(all);
    return true;
}

} // namespace chessplan::capture
