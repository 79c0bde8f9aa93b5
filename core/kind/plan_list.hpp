#pragma once

#include "core/base/budget.hpp"
#include "core/board/move.hpp"

#include <functional>
#include <optional>

namespace chessplan {

/// Best plans that really differ, as docs/explaining.md defines it for each kind.
struct PlanList {
    int size = 0;
    /// There are no others.
    bool isWhole = false;
    /// Nothing when the budget runs out. It may refer to the puzzle.
    std::function<std::optional<Plan>(int, Budget&)> at;

    static PlanList of(std::vector<Plan> plans, bool isWhole) {
        const auto size = static_cast<int>(plans.size());
        return {size, isWhole, [plans = std::move(plans)](int number, Budget&) { return plans[number]; }};
    }
};

/// Each of the first lists of moves followed by each of the second, up to `most` in all.
inline std::vector<Plan> concatenations(const std::vector<Plan>& firsts, const std::vector<Plan>& seconds,
                                        std::size_t most) {
    std::vector<Plan> wholes;
    for (std::size_t number = 0; number < std::min(most, firsts.size() * seconds.size()); ++number) {
        const Plan& second = seconds[number % seconds.size()];
        Plan& whole = wholes.emplace_back(firsts[number / seconds.size()]);
        whole.insert(whole.end(), second.begin(), second.end());
    }
    return wholes;
}

} // namespace chessplan
