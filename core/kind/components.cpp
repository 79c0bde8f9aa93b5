#include "core/kind/components.hpp"

#include <algorithm>

namespace chessplan {

Solution ComponentDriver::takeTurns() {
    for (int round = 0;; ++round) {
        int openCount = 0;
        for (std::size_t index = 0; index < count_; ++index) {
            const Standing standing = standingOf(index);
            if (standing.isImpossible) {
                return Solution::impossible(whyImpossible(index));
            }
            openCount += standing.isOpen ? 1 : 0;
        }
        if (round > 0 && reports_ == Reports::EachRound && progress_ && budget_.spend(0)) {
            report();
        }
        if (openCount == 0 || budget_.isExhausted()) {
            break;
        }
        for (std::size_t index = 0; index < count_; ++index) {
            if (standingOf(index).isOpen && budget_.spend()) {
                takeTurn(index, round, openCount == 1);
                if (standingOf(index).isImpossible) {
                    break;
                }
            }
        }
    }
    endTurns();
    Solution solution = bestSoFar();
    if (solution.count() == solution.bound) {
        budget_.attempt([&] {
            solution.proof = whyOptimal();
            solution.status = Status::Solved;
        });
    }
    return solution;
}

void ComponentDriver::report() {
    constexpr double kSecondsBetweenReports = 0.05;
    const bool isPaced = reports_ == Reports::PacedPlans;
    const double began = budget_.elapsedSeconds();
    if (!progress_ || (isPaced && began < nextReport_)) {
        return;
    }
    if (const Standing now = total(); now != reported_ && now.length != now.bound && (now.length || !isPaced)) {
        try {
            progress_(bestSoFar());
        } catch (const std::bad_alloc&) {
            return; // The search can do without a report.
        }
        reported_ = now;
        const double ended = budget_.elapsedSeconds();
        nextReport_ = ended + std::max(kSecondsBetweenReports, 10 * (ended - began));
    }
}

ComponentDriver::Standing ComponentDriver::total() const {
    Standing sum{.length = 0};
    for (std::size_t index = 0; index < count_; ++index) {
        const Standing part = standingOf(index);
        sum.bound += part.bound;
        sum.length = sum.length && part.length ? std::optional(*sum.length + *part.length) : std::nullopt;
    }
    return sum;
}

Solution ComponentDriver::bestSoFar() const {
    const Standing sum = total();
    Solution solution{.bound = sum.bound};
    if (sum.length) {
        Plan plan;
        plan.reserve(*sum.length);
        for (std::size_t index = 0; index < count_; ++index) {
            appendPlan(index, plan);
        }
        solution.setPlan(std::move(plan));
    }
    return solution;
}

} // namespace chessplan
