#pragma once

#include "core/base/random.hpp"
#include "core/puzzles/capture/relaxed/neighbours.hpp"
#include "core/puzzles/capture/relaxed/route_set.hpp"

namespace chessplan::capture {

/// Shortens routes by reversing stretches, moving them, and trading the ends of two routes. It proves nothing.
/// Whenever it stops, its routes are valid and no longer than those that it was given.
class LocalSearch {
public:
    LocalSearch(const Problem& problem, const Neighbours& neighbours, std::uint64_t seed);

    // Where these get suspects, they begin only at those pawns.

    /// Takes these routes, and makes changes until no single one helps.
    void startFrom(const Routes& routes, Budget& budget, std::span<const int> suspects = {});
    /// Again and again, upsets a few neighbouring pawns and repairs the routes, keeping the result unless it is longer.
    /// Stops early when the cost is down to `goal`.
    void shake(int times, std::int64_t goal, Budget& budget, std::span<const int> suspects = {});

    [[nodiscard]] std::int64_t cost() const { return routes_.cost(); }
    [[nodiscard]] Routes routes() const { return routes_.routes(); }

private:
    using Stop = RouteSet::Stop;
    using Stretch = RouteSet::Stretch;
    using Rewrite = RouteSet::Rewrite;

    void descend(Budget& budget);
    void upset(int pawn);
    bool improveAround(const Stop* stop);
    bool tryLink(const Stop* stop, int side, const Stop* near, std::int64_t gain);
    bool tryReconnecting(const Stop* stop, int side, const Stop* near);
    bool tryMoving(const Stop* stop, const Stop* farEnd, const Stop* near, int nearSide);
    template <typename... Rewrites>
    bool tryRewriting(const Rewrites&... rewrites);
    void wake(int node);
    [[nodiscard]] std::int64_t edgeBeside(const Stop* stop, int side) const;

    const Problem& problem_;
    const Neighbours& neighbours_;
    RouteSet routes_;
    Random random_;
    /// The pawns around which something has changed.
    std::vector<int> awake_;
    std::vector<char> isAwake_;
    /// A change is made if it adds less than this.
    std::int64_t tolerance_ = 0;
    std::uint64_t work_ = 0;
};

} // namespace chessplan::capture
