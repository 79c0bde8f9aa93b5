#pragma once

#include "core/puzzles/capture/relaxed/problem.hpp"

#include <atomic>
#include <mutex>

namespace chessplan::capture {

/// The best routes and the best proven bound so far. Any thread may use it.
class Incumbent {
public:
    /// Routes that cost `cutoff` or more are of no interest.
    Incumbent(const Problem& problem, std::int64_t bound, std::int64_t cutoff)
        : problem_(problem), cutoff_(cutoff), bound_(bound) {}

    /// Keeps the routes if they are the best so far. They must hold every pawn once.
    void offer(const Routes& routes) {
        const std::int64_t offered = problem_.costOf(routes);
        const std::scoped_lock lock(mutex_);
        if (offered < cost_) {
            routes_ = Routes(routes); // Whole or not at all, should memory be refused.
            cost_ = offered;
        }
    }
    /// Says whether that is news.
    bool raiseBound(std::int64_t bound) {
        const std::scoped_lock lock(mutex_);
        const bool isHigher = bound > bound_;
        bound_ = isHigher ? bound : bound_.load();
        return isHigher;
    }
    /// Makes it settled as it stands.
    void abandon() { cutoff_ = 0; }
    void countSharedCase() { ++sharedCases_; }

    [[nodiscard]] Routes routes() const {
        const std::scoped_lock lock(mutex_);
        return routes_;
    }
    /// kEndless while there are no routes.
    [[nodiscard]] std::int64_t cost() const { return cost_; }
    [[nodiscard]] std::int64_t bound() const { return bound_; }
    /// The cases closed by threads other than the caller's.
    [[nodiscard]] std::int64_t sharedCases() const { return sharedCases_; }
    /// The bound that would end the search.
    [[nodiscard]] std::int64_t goal() const { return std::min(cost(), cutoff_.load()); }
    [[nodiscard]] bool isSettled() const { return bound() >= goal(); }

private:
    const Problem& problem_;
    std::atomic<std::int64_t> cutoff_;
    mutable std::mutex mutex_;
    Routes routes_;
    std::atomic<std::int64_t> cost_ = kEndless;
    std::atomic<std::int64_t> bound_;
    std::atomic<std::int64_t> sharedCases_ = 0;
};

} // namespace chessplan::capture
