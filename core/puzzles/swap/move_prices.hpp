#pragma once

#include "core/puzzles/swap/component.hpp"

namespace chessplan::swapping {

/// What each move costs one colour, were nothing in its way. The unit is the detour: two moves above its assignment
/// bound.
///
/// It is the sensitivity of a minimum-cost flow, found by successive shortest paths.
class MovePrices {
public:
    /// If the budget runs out the object must not be used.
    MovePrices(const Component& component, Item colour, Budget& budget);

    [[nodiscard]] int bound() const { return bound_; }
    /// Whether a move goes down the flow's potentials. The colour's detours in a plan are just its moves that do.
    [[nodiscard]] bool descends(Hop hop) const { return cheapest_.potentials[hop.to] < cheapest_.potentials[hop.from]; }
    /// How often the colour can make this move within so many detours.
    [[nodiscard]] int mostUses(Hop hop, int detours, Budget& budget);

private:
    struct Flow {
        /// By arc.
        std::vector<int> uses;
        /// By vertex. Neighbours differ by exactly one.
        std::vector<int> potentials;
    };

    std::optional<int> send(Flow& flow, int from, int to, int most, Budget& budget);

    const Component& component_;
    std::vector<int> reverse_;
    Flow cheapest_;
    Flow trial_;
    int bound_ = 0;
    std::vector<int> costs_;
    std::vector<int> arcsIn_;
};

} // namespace chessplan::swapping
