#pragma once

#include "core/base/budget.hpp"
#include "core/kind/solution.hpp"

namespace chessplan {

/// Solves a puzzle of fewest moves whose components cannot interact, so that their plans and bounds add up, and one
/// impossible component decides all. They take turns, so that a hard one neither delays the first plan nor hides an
/// impossible one.
class ComponentDriver {
public:
    /// What is known of a component.
    struct Standing {
        std::int64_t bound = 0;
        /// Of the best plan, if there is one.
        std::optional<std::int64_t> length;
        /// Whether another turn could help.
        bool isOpen = false;
        bool isImpossible = false;
        friend bool operator==(const Standing&, const Standing&) = default;
    };
    enum class Reports {
        EachRound, ///< Plans and bounds, whatever the clock says.
        PacedPlans ///< When the kind calls report(): only plans, and so seldom that reporting costs little time.
    };

    ComponentDriver(std::size_t count, Reports reports, const Progress& progress, Budget& budget)
        : budget_(budget), count_(count), reports_(reports), progress_(progress) {}
    virtual ~ComponentDriver() = default;

    /// Gives turns until no component is open, one is impossible, or the budget runs out.
    Solution takeTurns();

protected:
    /// Tells of a better plan or bound, short of the final answer.
    void report();

    Budget& budget_;

private:
    [[nodiscard]] virtual Standing standingOf(std::size_t index) const = 0;
    /// Rounds count from 0. A component is alone if no other was open when the round began.
    /// It must not lose the component's plan to std::bad_alloc.
    virtual void takeTurn(std::size_t index, int round, bool isAlone) = 0;
    /// Frees what only further turns would need, to make room for the answer.
    virtual void endTurns() {}
    virtual void appendPlan(std::size_t index, Plan& plan) const = 0;
    [[nodiscard]] virtual Proof whyImpossible(std::size_t index) const = 0;
    /// Asked once every component's plan meets its bound.
    [[nodiscard]] virtual Proof whyOptimal() const = 0;

    [[nodiscard]] Standing total() const;
    [[nodiscard]] Solution bestSoFar() const;

    std::size_t count_;
    Reports reports_;
    const Progress& progress_;
    Standing reported_{.length = 0};
    double nextReport_ = 0;
};

} // namespace chessplan
