#pragma once

#include "core/puzzles/capture/findings.hpp"

namespace chessplan::capture {

/// When exact distances take longer than this, about a third of a second, rough ones are tried first.
constexpr std::uint64_t kSlowMeasuringWork = 80'000'000;
/// What the last routes may take to be played after the budget has run out.
constexpr std::uint64_t kGraceWork = 1'500'000;

/// Each method alone gives the same answers, which tests check on boards that another would settle first.
struct SolverOptions {
    /// Off, branch-and-cut does all the work of the first bound.
    bool usesFirstPass = true;
    /// The two ways to deal with blocking. On a board too large for the joint search, the cases are used anyway.
    /// With a slider, the search of orders stands for the cases, and without the first pass it has no help.
    bool usesJointSearch = true;
    bool usesCases = true;
};

/// Soon gives the findings a legal plan, however long, or the proof that there is none, unless the instance is jammed.
void findAnyPlan(const Instance& instance, Findings& findings, SolverOptions options, Budget& budget);

/// Improves the findings until they are final or the budget runs out. Every pawn must be within some piece's reach,
/// blocking aside. `heartbeat` is called often, on this thread.
void solveRegion(const Instance& instance, Findings& findings, SolverOptions options,
                 const std::function<void()>& heartbeat, Budget& budget);

} // namespace chessplan::capture
