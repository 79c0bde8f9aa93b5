#include "core/puzzles/swap/bidirectional_search.hpp"
#include "core/puzzles/swap/planners.hpp"

namespace chessplan::swapping {
namespace {

constexpr std::uint64_t kWorkPerStretch = 40'000;

/// A route in three parts. Only moves with no square in common have changed order, so it is as legal as before.
struct Stretch {
    Route before;
    Route inside;
    Route after;
};

/// A connected, sorted set of vertices: those of the moves from `first` on while they hang together, then the nearest.
std::vector<int> patchAround(const Component& component, const Route& route, std::size_t first, std::size_t size) {
    std::vector<int> patch{route[first].from};
    const auto has = [&](int vertex) { return std::ranges::find(patch, vertex) != patch.end(); };
    for (std::size_t move = first; move < std::min(route.size(), first + 4 * size) && 2 * patch.size() < size; ++move) {
        if (const Hop hop = route[move]; has(hop.from) != has(hop.to)) {
            patch.push_back(has(hop.from) ? hop.to : hop.from);
        }
    }
    // Not Bfs, which would take tables the size of the component, and whole rings.
    for (std::size_t next = 0; next < patch.size() && patch.size() < size; ++next) {
        for (const int neighbour : component.arcs(patch[next])) {
            if (!has(neighbour)) {
                patch.push_back(neighbour);
            }
        }
    }
    std::ranges::sort(patch);
    return patch;
}

/// Gathers up to `length` moves within the patch, from `first` on.
Stretch gather(const Component& component, const Route& route, const std::vector<int>& patch, std::size_t first,
               std::size_t length) {
    enum Mark : std::uint8_t { Outside, InPatch, UsedInside, UsedAfter };
    std::vector<Mark> marks(component.size(), Outside);
    for (const int vertex : patch) {
        marks[vertex] = InPatch;
    }
    Stretch stretch{.before = {route.begin(), route.begin() + std::ptrdiff_t(first)}};
    for (const Hop hop : std::span(route).subspan(first)) {
        const auto [least, most] = std::minmax({marks[hop.from], marks[hop.to]});
        if (least != Outside && most != UsedAfter && stretch.inside.size() < length) {
            stretch.inside.push_back(hop);
            marks[hop.from] = marks[hop.to] = UsedInside;
        } else if (most >= UsedInside) {
            stretch.after.push_back(hop);
            marks[hop.from] = marks[hop.to] = UsedAfter;
        } else {
            stretch.before.push_back(hop);
        }
    }
    return stretch;
}

std::optional<Route> shortcutFor(const Component& component, const Stretch& stretch, const std::vector<int>& patch,
                                 Budget& budget) {
    Component part = partOf(component, patch);
    Arrangement arrangement = component.start;
    const auto playOn = [&](const Route& moves, Arrangement& outcome) {
        for (const Hop hop : moves) {
            std::swap(arrangement[hop.from], arrangement[hop.to]);
        }
        for (const int vertex : patch) {
            outcome.push_back(arrangement[vertex]);
        }
    };
    playOn(stretch.before, part.start);
    playOn(stretch.inside, part.goal);
    const int longest = static_cast<int>(stretch.inside.size()) - 2;
    std::optional<Route> shortcut;
    budget.lend(kWorkPerStretch, [&](Budget& lent) { shortcut = shortestRoute(part, longest, lent); });
    if (shortcut) {
        for (Hop& hop : *shortcut) {
            hop = {patch[hop.from], patch[hop.to]};
        }
    }
    return shortcut;
}

} // namespace

Route polished(const Component& component, Route route, std::uint64_t work, Random& random, Budget& budget) {
    const std::uint64_t began = budget.spent();
    while (!route.empty() && budget.spent() - began < work &&
           budget.spend(route.size() / 2 + component.size() / 16 + 256)) {
        const std::size_t first = random.below(static_cast<int>(route.size()));
        const std::vector<int> patch = patchAround(component, route, first, random.between(12, 64));
        Stretch stretch = gather(component, route, patch, first, random.between(8, 32));
        // Even with no shortcut the new order is kept, since it brings other moves together next time.
        const Route middle = shortcutFor(component, stretch, patch, budget).value_or(stretch.inside);
        route = std::move(stretch.before);
        route.insert(route.end(), middle.begin(), middle.end());
        route.insert(route.end(), stretch.after.begin(), stretch.after.end());
    }
    return route;
}

} // namespace chessplan::swapping
