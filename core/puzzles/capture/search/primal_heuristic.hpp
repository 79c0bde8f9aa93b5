#pragma once

#include "core/puzzles/capture/cuts/cut.hpp"
#include "core/puzzles/capture/relaxed/incumbent.hpp"
#include "core/puzzles/capture/relaxed/local_search.hpp"

namespace chessplan::capture {

/// One thread's hunt for better routes, which it offers to the incumbent.
class PrimalHeuristic {
public:
    PrimalHeuristic(const Problem& problem, const Neighbours& neighbours, Incumbent& incumbent, std::uint64_t seed)
        : problem_(problem), incumbent_(incumbent), search_(problem, neighbours, seed) {}

    void startFrom(const Routes& routes, Budget& budget);
    /// Goes on from the best routes so far, of which there must be some.
    void shakeBest(int times, Budget& budget);
    /// Rounds the solution to routes and improves those, unless this has had its share of the thread's work.
    /// A whole solution is always taken.
    void learnFrom(const FractionalRoutes& fractional, Budget& budget);

private:
    void publish();

    const Problem& problem_;
    Incumbent& incumbent_;
    LocalSearch search_;
    bool hasRoutes_ = false;
    std::uint64_t work_ = 0;
};

} // namespace chessplan::capture
