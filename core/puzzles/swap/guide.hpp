#pragma once

#include "core/puzzles/swap/targets.hpp"

namespace chessplan::swapping {

/// The two ends of a puzzle. A search may set out from either, since every move can be undone.
constexpr int kStart = 0;
constexpr int kGoal = 1;

/// The assignment bounds towards both ends of a connected region with equal counts, shared by its searches.
class Guide {
public:
    /// If the budget runs out the object must not be used.
    Guide(const Region& region, Budget& budget);

    [[nodiscard]] static std::size_t bytesFor(const Region& region);

    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] const Region& region() const { return region_; }
    /// Whether the goal is the start with the colours traded.
    [[nodiscard]] bool isTrade() const { return isTrade_; }
    /// The assignment bound between the two ends.
    [[nodiscard]] int bound() const { return bounds_[0] + bounds_[1]; }
    [[nodiscard]] const std::array<int, 2>& boundsByColour() const { return bounds_; }
    /// The sorted vertices of one colour's knights at one end.
    [[nodiscard]] const std::vector<int>& knights(int end, int colour) const { return knights_[end][colour]; }
    Targets& targets(int end, int colour) { return isTrade_ ? targets_[end ^ colour] : targets_[2 * colour + end]; }

private:
    const Region& region_;
    std::size_t bytes_;
    std::array<std::array<std::vector<int>, 2>, 2> knights_;
    bool isTrade_ = false;
    std::vector<Targets> targets_;
    std::array<int, 2> bounds_{};
};

} // namespace chessplan::swapping
