#pragma once

#include "core/board/square.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace chessplan {

/// How a piece moves: leaps over anything, each with all its mirror images and quarter turns. So a move can be taken
/// back.
class MoveSet {
public:
    static constexpr std::size_t kMostSteps = 24;

    constexpr MoveSet() = default;
    constexpr MoveSet(std::initializer_list<Step> leaps) {
        for (const auto [a, b] : leaps) {
            for (const Step step : {Step{a, b}, {b, a}, {b, -a}, {a, -b}, {-a, -b}, {-b, -a}, {-b, a}, {-a, b}}) {
                if (!contains(step)) {
                    steps_.at(count_++) = step;
                    reach_ = std::max(reach_, step.files);
                }
            }
        }
    }

    /// Each leap's images, clockwise. Which of several best plans is found depends on this order.
    [[nodiscard]] constexpr std::span<const Step> steps() const { return {steps_.data(), count_}; }
    [[nodiscard]] constexpr bool contains(Step step) const { return std::ranges::count(steps(), step) > 0; }
    /// The most files or ranks that a step crosses.
    [[nodiscard]] constexpr int reach() const { return reach_; }
    /// Every move goes to the other colour, so its graph is bipartite by colour on any board.
    [[nodiscard]] constexpr bool changesColour() const {
        return std::ranges::all_of(steps(), [](Step step) { return (step.files + step.ranks) % 2 != 0; });
    }
    friend constexpr bool operator==(const MoveSet&, const MoveSet&) = default;

private:
    std::array<Step, kMostSteps> steps_{};
    std::size_t count_ = 0;
    int reach_ = 0;
};

} // namespace chessplan
