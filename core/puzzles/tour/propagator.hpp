#pragma once

#include "core/puzzles/tour/two_factor.hpp"

namespace chessplan::tour {

class Steps;

/// Works out which edges every tour uses and which none does. Each rule is sound, so a contradiction is a proof.
class Propagator {
public:
    /// The graph must outlive it.
    explicit Propagator(const TourGraph& graph);

    /// Takes it as given that the tour uses this free edge, or does not.
    void assume(int from, Arc arc, bool isUsed) { isUsed ? fix(from, arc) : forbid(from, arc); }
    /// The contradiction, if the rules lead to one. If not, and the budget has lasted, the 2-factor is complete.
    /// Given steps, it adds those that a verifier needs to get as far.
    Proof refute(Budget& budget, Steps* steps = nullptr);

    [[nodiscard]] std::span<const EdgeState> states() const { return factor_.states; }
    [[nodiscard]] TwoFactor& factor() { return factor_; }
    [[nodiscard]] const TwoFactor& factor() const { return factor_; }

private:
    void fix(int from, Arc arc);
    void forbid(int from, Arc arc);
    void applyLocalRules(Budget& budget);
    void applyFactorRule(Budget& budget);
    void blameStarved(Budget& budget);
    void contradict(Message conflict, std::span<const int> vertices);

    const TourGraph& graph_;
    /// Those of the latest refute().
    Steps* steps_ = nullptr;
    TwoFactor factor_;
    /// By vertex: its edges that are not forbidden, and those that are fixed.
    std::vector<int> liveCounts_;
    std::vector<std::uint8_t> fixedCounts_;
    /// For a vertex at one end of a chain of fixed edges, the other end.
    std::vector<int> farEnds_;
    /// Vertices whose edges have changed since the local rules saw them.
    std::vector<int> pending_;
    int fixedCount_ = 0;
    /// Edges between squares that have been fixed or forbidden.
    int settledCount_ = 0;
    bool hasUsedFactorRule_ = false;
    Proof contradiction_;
};

} // namespace chessplan::tour
