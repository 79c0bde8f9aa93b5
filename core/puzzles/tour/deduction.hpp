#pragma once

#include "core/puzzles/tour/cover.hpp"

namespace chessplan::tour {

/// Works out which links every tour uses and which none does. Each rule is sound, so a contradiction is a proof.
class Deduction {
public:
    /// The graph must outlive it.
    explicit Deduction(const LinkGraph& graph);
    Deduction(const Deduction& other);
    Deduction& operator=(const Deduction&) = delete;

    /// Takes it as given that the tour uses this free link, or does not.
    void assume(int from, Arc arc, bool isUsed) { isUsed ? fix(from, arc) : strike(from, arc); }
    /// Returns the contradiction, if the rules lead to one. If not, and the budget has lasted, the cover is complete.
    std::optional<Reason> refute(Budget& budget);

    [[nodiscard]] std::span<const LinkState> states() const { return states_; }
    [[nodiscard]] Cover& cover() { return cover_; }
    [[nodiscard]] const Cover& cover() const { return cover_; }

private:
    void fix(int from, Arc arc);
    void strike(int from, Arc arc);
    void applyLocalRules(Budget& budget);
    void applyCoverRule(Budget& budget);
    void blameStarved(Budget& budget);
    void contradict(std::string_view finding, std::span<const int> nodes);

    const LinkGraph& graph_;
    std::vector<LinkState> states_;
    Cover cover_;
    /// By node: its links that are not struck, and those that are fixed.
    std::vector<int> liveCounts_;
    std::vector<std::uint8_t> fixedCounts_;
    /// For a node at one end of a chain of fixed links, the other end.
    std::vector<int> farEnds_;
    /// Nodes whose links have changed since the local rules saw them.
    std::vector<int> pending_;
    int fixedCount_ = 0;
    /// Links between squares that have been fixed or struck.
    int settledCount_ = 0;
    bool hasUsedCover_ = false;
    std::optional<Reason> contradiction_;
};

} // namespace chessplan::tour
