#pragma once

#include "core/puzzles/capture/cuts/cut.hpp"
#include "core/puzzles/capture/relaxed/incumbent.hpp"
#include "core/puzzles/capture/relaxed/local_search.hpp"

#include <memory>
#include <utility>

namespace chessplan::capture {

/// The latest solution of any thread's program, for threads that have nothing else to do.
class LatestSolution {
public:
    /// Says whether anybody has looked since the last one.
    bool post(const FractionalRoutes& solution) {
        auto copy = std::make_shared<const FractionalRoutes>(solution);
        const std::scoped_lock lock(mutex_);
        solution_ = std::move(copy);
        return std::exchange(hasReader_, false);
    }
    /// Null before the first.
    std::shared_ptr<const FractionalRoutes> read() {
        const std::scoped_lock lock(mutex_);
        hasReader_ = true;
        return solution_;
    }

private:
    std::mutex mutex_;
    std::shared_ptr<const FractionalRoutes> solution_;
    bool hasReader_ = false;
};

/// One thread's hunt for better routes, which it offers to the incumbent.
class PrimalHeuristic {
public:
    PrimalHeuristic(const Problem& problem, const Neighbours& neighbours, Incumbent& incumbent, std::uint64_t seed)
        : problem_(problem), incumbent_(incumbent), search_(problem, neighbours, seed), random_(seed) {}

    void startFrom(const Routes& routes, Budget& budget);
    /// Goes on from the best routes so far, of which there must be some.
    void shakeBest(int times, Budget& budget);
    /// Rounds the solution to routes, improves those and crosses them with the best, until this has had its share of
    /// the thread's work. A whole solution is always taken.
    void learnFrom(const FractionalRoutes& fractional, Budget& budget);
    /// From now on it leaves rounding to idle threads, while there are any.
    void shareThrough(std::shared_ptr<LatestSolution> latest) { latest_ = std::move(latest); }
    /// A little work for a thread that is idle.
    void passTime(Budget& budget);

private:
    void publish();
    void round(const FractionalRoutes& fractional, Budget& budget);
    [[nodiscard]] std::vector<int> suspectsIn(const Routes& routes, const FractionalRoutes& fractional) const;

    const Problem& problem_;
    Incumbent& incumbent_;
    LocalSearch search_;
    Random random_;
    std::shared_ptr<LatestSolution> latest_;
    bool hasRoutes_ = false;
    std::uint64_t work_ = 0;
};

} // namespace chessplan::capture
