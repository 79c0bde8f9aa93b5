#pragma once

#include "core/puzzles/tour/deduction.hpp"

#include <deque>

namespace chessplan::tour {

/// The exact method for boards with narrow necks, where a proof needs counting, at which SAT solvers are poor.
///
/// It merges loops until that sticks, picks a link between two of those left, and tries it both used and unused,
/// with all the rules of deduction in each case. Loops that will not merge touch only at necks, so cases are few.
class Branching {
public:
    /// The graph and the deduction, which found no contradiction, must outlive it. It holds about `bytes` at most.
    Branching(const LinkGraph& graph, const Deduction& root, std::size_t bytes);

    /// Cannot tell when the cases nest too deeply for its memory.
    Finding run(Budget& budget);
    [[nodiscard]] std::span<const std::uint8_t> chosen() const { return cases_.back().deduction.cover().chosen(); }
    /// The proof, after Finding::NoTour.
    [[nodiscard]] Reason reason() const;

private:
    /// What is known before a link is tried, used first and then unused.
    struct Case {
        explicit Case(const Deduction& known) : deduction(known) {}

        Deduction deduction;
        int from = 0;
        Arc arc;
        int triedCount = 0;
    };

    Finding examine(Case& current, Budget& budget);
    void pickLink(Case& current, Budget& budget);

    const LinkGraph& graph_;
    const Deduction& root_;
    std::size_t deepest_;
    std::deque<Case> cases_;
    std::int64_t refutedCount_ = 0;
    /// By node: whether one of its links has been tried.
    std::vector<bool> wasTried_;
    /// By node: how often trying one of its links led straight to a contradiction.
    std::vector<int> blame_;
};

} // namespace chessplan::tour
