#pragma once

#include "core/puzzles/tour/propagator.hpp"

#include <deque>

namespace chessplan::tour {

/// The exact method for boards with narrow necks, where a proof needs counting, at which SAT solvers are poor.
///
/// It patches cycles until that sticks, picks an edge between two of those left, and tries it both used and unused,
/// with all the rules of propagation in each case. Cycles that will not merge touch only at necks, so cases are few.
class Branching {
public:
    /// The graph and the propagator, which found no contradiction, must outlive it. It holds about `bytes` at most.
    Branching(const TourGraph& graph, const Propagator& root, std::size_t bytes);

    /// Cannot tell when the cases nest too deeply for its memory.
    Finding run(Budget& budget);
    [[nodiscard]] std::span<const std::uint8_t> chosen() const { return cases_.back().propagator.factor().chosen(); }
    /// The proof, after Finding::NoTour.
    [[nodiscard]] Proof proof() const;

private:
    /// What is known before an edge is tried, used first and then unused.
    struct Case {
        explicit Case(const Propagator& known) : propagator(known) {}

        Propagator propagator;
        int from = 0;
        Arc arc;
        int triedCount = 0;
    };

    Finding examine(Case& current, Budget& budget);
    void pickEdge(Case& current, Budget& budget);

    const TourGraph& graph_;
    const Propagator& root_;
    std::size_t deepest_;
    std::deque<Case> cases_;
    std::vector<Split> splits_;
    std::int64_t refutedCount_ = 0;
    Proof lastContradiction_;
    /// By vertex: whether one of its edges has been tried.
    std::vector<bool> wasTried_;
    /// By vertex: how often trying one of its edges led straight to a contradiction.
    std::vector<int> blame_;
};

} // namespace chessplan::tour
