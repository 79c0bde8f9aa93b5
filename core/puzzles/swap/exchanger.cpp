#include "core/graph/bfs.hpp"
#include "core/puzzles/swap/bidirectional_search.hpp"
#include "core/puzzles/swap/planners.hpp"

#include <set>

namespace chessplan::swapping {
namespace {

/// Drops each move that is taken straight back, with neither square touched in between.
Route withoutReturns(const Route& route, int vertexCount, Budget& budget) {
    Route kept = route;
    // For each move, those that touched its two squares before it.
    std::vector<std::pair<int, int>> earlier(route.size());
    std::vector<int> lastAt(vertexCount, kNone);
    for (int move = 0; move < std::ssize(route); ++move) {
        if (!budget.spend()) {
            return route;
        }
        const auto [from, to] = route[move];
        if (const int last = lastAt[from]; last != kNone && last == lastAt[to]) {
            std::tie(lastAt[to], lastAt[from]) = earlier[last];
            kept[last].from = kept[move].from = kNone;
        } else {
            earlier[move] = {last, lastAt[to]};
            lastAt[from] = lastAt[to] = move;
        }
    }
    std::erase_if(kept, [](Hop hop) { return hop.from == kNone; });
    return kept;
}

class Exchanger {
public:
    Exchanger(const Component& component, Draft draft, const Arrangement& goal, Budget& budget)
        : component_(component), goal_(goal), budget_(budget), draft_(std::move(draft)), bfs_(component.size()),
          places_(component.size()) {}

    std::optional<Route> run(std::size_t longest) {
        if (draft_.arrangement() == goal_) {
            return withoutReturns(draft_.route(), component_.size(), budget_);
        }
        const auto mayGoOn = [&] { return budget_.spend() && draft_.route().size() <= longest; };
        for (int vertex = 0; vertex < component_.size() && mayGoOn(); ++vertex) {
            if (!draft_.isEmpty(vertex) && goal_[vertex] == Item::Empty) {
                vacate(vertex, {}, [&](int other) { return draft_.isEmpty(other) && goal_[other] != Item::Empty; });
            }
        }
        for (int vertex = 0; vertex < component_.size(); ++vertex) {
            if (!mayGoOn() || (draft_.at(vertex) != goal_[vertex] && !putRight(vertex))) {
                return std::nullopt;
            }
        }
        return withoutReturns(draft_.route(), component_.size(), budget_);
    }

private:
    /// The vertices of the two knights, then those of the empty squares that are to help them, sorted.
    using Cast = std::vector<int>;

    /// Breadth first from a vertex, never entering the avoided ones. Empty when nothing wanted is in reach.
    template <typename Wanted>
    std::vector<int> pathToNearest(int from, const std::vector<int>& avoided, const Wanted& isWanted) {
        const auto forEachAllowed = [&](int vertex, const auto& visit) {
            for (const int neighbour : component_.arcs(vertex)) {
                if (std::ranges::count(avoided, neighbour) == 0) {
                    visit(neighbour);
                }
            }
        };
        const auto earliness = [&](int vertex) { return std::pair(bfs_.distanceTo(vertex), places_[vertex]); };
        bfs_.start(from);
        for (int place = 0; place < std::ssize(bfs_.reached()) || bfs_.grow(forEachAllowed, unmetered_); ++place) {
            const int vertex = bfs_.reached()[place];
            places_[vertex] = place;
            if (!budget_.spend(4)) {
                break;
            }
            if (isWanted(vertex)) {
                std::vector<int> path(bfs_.radius() + 1, vertex);
                for (int step = bfs_.radius(); step > 0; --step) {
                    path[step - 1] = std::ranges::min(component_.arcs(path[step]), {}, earliness);
                }
                return path;
            }
        }
        return {};
    }

    /// Empties a vertex into the nearest wanted gap without disturbing the kept ones, if it can.
    bool vacate(int vertex, const std::vector<int>& kept, const auto& isWantedGap) {
        const std::vector<int> path = pathToNearest(vertex, kept, isWantedGap);
        if (!path.empty()) {
            draft_.shiftAlong(path);
        }
        return !path.empty();
    }

    /// Trades the knight with one of the other colour that is also wrong, trying the nearest few.
    bool putRight(int vertex) {
        constexpr std::size_t kMostPartners = 8;
        for (std::vector<int> tried; tried.size() < kMostPartners;) {
            const std::vector<int> path = pathToNearest(vertex, {}, [&](int other) {
                return draft_.at(other) == goal_[vertex] && draft_.at(other) != goal_[other] &&
                       std::ranges::count(tried, other) == 0;
            });
            if (path.empty()) {
                return false;
            }
            if (trade(path)) {
                return true;
            }
            tried.push_back(path.back());
        }
        return false;
    }

    /// Trades the knights at the two ends of the path, or changes nothing.
    bool trade(const std::vector<int>& path) {
        const std::size_t began = draft_.route().size();
        const auto isGap = [&](int vertex) { return draft_.isEmpty(vertex); };
        std::size_t place = 0;
        for (; place + 2 < path.size() && vacate(path[place + 1], {path[place], path.back()}, isGap); ++place) {
            draft_.play({path[place], path[place + 1]});
        }
        Cast cast{path[place], path.back()};
        std::vector<int> passingPlace;
        constexpr std::size_t kLargestCast = 12;
        while (passingPlace.empty() && cast.size() < kLargestCast && fetchGap(cast)) {
            passingPlace = goToPassingPlace(cast);
        }
        const Route retreat = reversed(std::span(draft_.route()).subspan(began));
        const bool hasPassed = !passingPlace.empty() && pass(passingPlace, cast[0], cast[1]);
        draft_.play(retreat);
        return hasPassed;
    }

    /// Adds the nearest other empty square to the cast, and brings it as near as it can without moving the cast.
    bool fetchGap(Cast& cast) {
        const auto isInCast = [&](int vertex) { return std::ranges::count(cast, vertex) > 0; };
        const std::vector<int> path =
            pathToNearest(cast[0], {}, [&](int vertex) { return draft_.isEmpty(vertex) && !isInCast(vertex); });
        if (path.empty()) {
            return false;
        }
        const std::span<const int> approach(std::find_if(path.rbegin(), path.rend(), isInCast).base(), path.end());
        draft_.shiftAlong(approach);
        cast.push_back(approach.front());
        std::sort(cast.begin() + 2, cast.end());
        return true;
    }

    /// Four vertices on which the two knights can pass: an empty fork with a spare empty arm, or a ring of four.
    [[nodiscard]] std::vector<int> passingPlaceOf(const Cast& cast) const {
        const auto areLinked = [&](int from, int to) { return std::ranges::count(component_.arcs(from), to) > 0; };
        const std::span<const int> gaps = std::span(cast).subspan(2);
        for (const int gap : gaps) {
            const bool seesFirst = areLinked(gap, cast[0]);
            const bool seesSecond = areLinked(gap, cast[1]);
            if (!seesFirst && !seesSecond) {
                continue;
            }
            for (const int fourth : component_.arcs(gap)) {
                if (fourth == cast[0] || fourth == cast[1]) {
                    continue;
                }
                const bool isFork = seesFirst && seesSecond && std::ranges::count(gaps, fourth) > 0;
                const bool isRing = seesFirst && seesSecond
                                        ? areLinked(fourth, cast[0]) && areLinked(fourth, cast[1])
                                        : areLinked(cast[0], cast[1]) && areLinked(fourth, cast[seesFirst ? 1 : 0]);
                if (isFork || isRing) {
                    return {cast[0], cast[1], gap, fourth};
                }
            }
        }
        return {};
    }

    /// Searches breadth first over where the cast stands, moving its gaps, and plays the moves. Empty on failure.
    /// Casts are too many to number, as Bfs would need.
    std::vector<int> goToPassingPlace(Cast& cast) {
        constexpr std::size_t kMostCasts = 20'000;
        struct Visit {
            const Cast* cast;
            std::size_t parent;
            Hop hop;
        };
        std::set<Cast> seen{cast};
        std::vector<Visit> visits{{&*seen.begin(), 0, {}}};
        for (std::size_t next = 0; next < visits.size() && visits.size() < kMostCasts && budget_.spend(); ++next) {
            const Cast& current = *visits[next].cast;
            if (std::vector<int> place = passingPlaceOf(current); !place.empty()) {
                Route slides;
                for (std::size_t visit = next; visit != 0; visit = visits[visit].parent) {
                    slides.push_back(visits[visit].hop);
                }
                std::ranges::reverse(slides);
                for (const Hop slide : slides) {
                    draft_.shiftAlong(std::array{slide.from, slide.to});
                }
                cast = current;
                return place;
            }
            for (std::size_t gap = 2; gap < current.size(); ++gap) {
                for (const int from : component_.arcs(current[gap])) {
                    Cast moved = current;
                    std::ranges::replace(moved, from, current[gap]);
                    moved[gap] = from;
                    std::sort(moved.begin() + 2, moved.end());
                    budget_.spend(8);
                    if (const auto [stored, isNew] = seen.insert(std::move(moved)); isNew) {
                        visits.push_back({&*stored, next, {from, current[gap]}});
                    }
                }
            }
        }
        return {};
    }

    bool pass(std::vector<int> place, int first, int second) {
        std::ranges::sort(place);
        Component part = partOf(component_, place);
        for (const int vertex : place) {
            part.start.push_back(draft_.at(vertex));
            part.goal.push_back(draft_.at(vertex == first ? second : vertex == second ? first : vertex));
        }
        const std::optional<Route> route = shortestRoute(part, BidirectionalSearch::kAnyLength, budget_);
        for (const Hop hop : route.value_or(Route{})) {
            draft_.play({place[hop.from], place[hop.to]});
        }
        return route.has_value();
    }

    const Component& component_;
    const Arrangement& goal_;
    Budget& budget_;
    Draft draft_;
    Bfs bfs_;
    /// For bfs_, whose work is charged only as far as the vertex wanted.
    Budget unmetered_;
    /// By vertex: its place in the order of bfs_.
    std::vector<int> places_;
};

} // namespace

std::optional<Route> completeByExchanges(const Component& component, Draft draft, const Arrangement& goal,
                                         std::size_t longest, Budget& budget) {
    return Exchanger(component, std::move(draft), goal, budget).run(longest);
}

} // namespace chessplan::swapping
