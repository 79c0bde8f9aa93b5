#pragma once

#include "core/board/square.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace chessplan {

/// How a piece moves. A leap makes its step once, over anything. A slide repeats its step, over empty squares. Each
/// step stands for all its mirror images and quarter turns, so a move can be taken back.
class MoveSet {
public:
    /// Steps as they are written, without their images.
    static constexpr std::size_t kMostWrittenSteps = 8;
    static constexpr std::size_t kMostSteps = 8 * kMostWrittenSteps;
    /// In files or ranks.
    static constexpr int kLongestStep = 99;

    constexpr MoveSet() = default;
    /// No step is 0,0, and they keep to the limits above. Their order and signs do not matter, a step named twice
    /// counts once, and a leap that is also a slide's step is left out.
    constexpr MoveSet(std::span<const Step> leaps, std::span<const Step> slides) {
        addInOrder(leaps, slides);
        leapCount_ = count_;
        addInOrder(slides, {});
        for (const Step slide : this->slides()) {
            overlaps_ =
                overlaps_ || std::ranges::count_if(steps(), [=](Step step) { return isAlong(step, slide); }) > 1;
        }
    }
    constexpr MoveSet(std::initializer_list<Step> leaps) : MoveSet(leaps, std::span<const Step>()) {}
    static constexpr MoveSet sliding(std::initializer_list<Step> slides) { return {std::span<const Step>(), slides}; }

    /// The image with 0 <= files <= ranks, which is how a step is written.
    static constexpr Step written(Step step) {
        const int files = std::max(step.files, -step.files);
        const int ranks = std::max(step.ranks, -step.ranks);
        return {std::min(files, ranks), std::max(files, ranks)};
    }

    /// The leaps and then the slides, each with its images clockwise. Which of several best plans is found depends on
    /// this order.
    [[nodiscard]] constexpr std::span<const Step> steps() const { return {steps_.data(), count_}; }
    [[nodiscard]] constexpr std::span<const Step> leaps() const { return steps().first(leapCount_); }
    [[nodiscard]] constexpr std::span<const Step> slides() const { return steps().subspan(leapCount_); }
    [[nodiscard]] constexpr bool onlyLeaps() const { return leapCount_ == count_; }
    /// Whether it is one of steps().
    [[nodiscard]] constexpr bool contains(Step step) const { return std::ranges::count(steps(), step) > 0; }
    /// The most files or ranks that one of steps() crosses.
    [[nodiscard]] constexpr int reach() const { return reach_; }
    /// Some move can be made in two ways, since a slide has the direction of another step.
    [[nodiscard]] constexpr bool overlaps() const { return overlaps_; }
    /// Every move goes to the other colour, so its graph is bipartite by colour on any board.
    [[nodiscard]] constexpr bool changesColour() const {
        return onlyLeaps() &&
               std::ranges::all_of(steps(), [](Step step) { return (step.files + step.ranks) % 2 != 0; });
    }

    /// Whether it has this move, if a slide may pass only the squares for which `isClear(square)` holds.
    [[nodiscard]] constexpr bool allows(Square from, Square to, const auto& isClear) const {
        return allowsBy(count_, from, to, isClear);
    }
    /// Calls `visit(square)` once for each square of the board that such a move ends on, whatever stands there.
    constexpr void forEachMove(Square from, Size size, const auto& isClear, const auto& visit) const {
        for (std::size_t index = 0; index < count_; ++index) {
            for (Square to = from + steps_[index]; size.contains(to); to = to + steps_[index]) {
                if (!overlaps_ || !allowsBy(index, from, to, isClear)) {
                    visit(to);
                }
                if (index < leapCount_ || !isClear(to)) {
                    break;
                }
            }
        }
    }

    friend constexpr bool operator==(const MoveSet&, const MoveSet&) = default;

private:
    static constexpr int dot(Step a, Step b) { return a.files * b.files + a.ranks * b.ranks; }
    static constexpr bool isAlong(Step a, Step b) { return a.files * b.ranks == a.ranks * b.files && dot(a, b) > 0; }

    /// By one of the first so many steps.
    [[nodiscard]] constexpr bool allowsBy(std::size_t count, Square from, Square to, const auto& isClear) const {
        const Step way = to - from;
        if (const auto tried = steps().first(count); std::ranges::find(tried, way) != tried.end()) {
            return true;
        }
        for (std::size_t index = leapCount_; index < count; ++index) {
            const Step step = steps_[index];
            Square at = from + step;
            if (isAlong(way, step) && dot(way, step) % dot(step, step) == 0) {
                while (at != to && isClear(at)) {
                    at = at + step;
                }
            }
            if (at == to) {
                return true;
            }
        }
        return false;
    }

    /// Shortest first, so that equal moves make equal sets.
    constexpr void addInOrder(std::span<const Step> given, std::span<const Step> except) {
        for (bool hasAdded = true; hasAdded;) {
            Step next;
            for (const Step step : given) {
                const Step own = written(step);
                if (!contains(own) && std::ranges::find(except, own, written) == except.end() &&
                    (next == Step{} || std::pair(own.ranks, own.files) < std::pair(next.ranks, next.files))) {
                    next = own;
                }
            }
            hasAdded = next != Step{};
            const auto [a, b] = next;
            for (const Step step : {Step{a, b}, {b, a}, {b, -a}, {a, -b}, {-a, -b}, {-b, -a}, {-b, a}, {-a, b}}) {
                if (hasAdded && !contains(step)) {
                    steps_.at(count_++) = step;
                    reach_ = std::max(reach_, step.files);
                }
            }
        }
    }

    std::array<Step, kMostSteps> steps_{};
    std::size_t count_ = 0;
    std::size_t leapCount_ = 0;
    int reach_ = 0;
    bool overlaps_ = false;
};

} // namespace chessplan
