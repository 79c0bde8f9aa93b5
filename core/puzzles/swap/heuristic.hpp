#pragma once

#include "core/puzzles/swap/assignment_bound.hpp"

namespace chessplan::swapping {

/// The two ends of a puzzle. A search may set out from either, since every move can be undone.
constexpr int kStart = 0;
constexpr int kGoal = 1;

/// The assignment bounds towards both ends of a component with equal counts, shared by its searches.
class Heuristic {
public:
    /// If the budget runs out the object must not be used.
    Heuristic(const Component& component, Budget& budget);

    [[nodiscard]] static std::size_t bytesFor(const Component& component);

    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] const Component& component() const { return component_; }
    [[nodiscard]] bool isTrade() const { return isTrade_; }
    /// The assignment bound between the two ends.
    [[nodiscard]] int bound() const { return bounds_[0] + bounds_[1]; }
    [[nodiscard]] const std::array<int, 2>& boundsByColour() const { return bounds_; }
    /// The sorted vertices of one colour's knights at one end.
    [[nodiscard]] const std::vector<int>& knights(int end, int colour) const { return knights_[end][colour]; }
    AssignmentBound& towards(int end, int colour) {
        return isTrade_ ? towards_[end ^ colour] : towards_[2 * colour + end];
    }

private:
    const Component& component_;
    std::size_t bytes_;
    std::array<std::array<std::vector<int>, 2>, 2> knights_;
    bool isTrade_;
    std::vector<AssignmentBound> towards_;
    std::array<int, 2> bounds_{};
};

} // namespace chessplan::swapping
