#include "core/puzzles/swap/heuristic.hpp"

#include <algorithm>

namespace chessplan::swapping {

Heuristic::Heuristic(const Component& component, Budget& budget)
    : component_(component), bytes_(bytesFor(component)), isTrade_(component.isTrade()) {
    for (const int colour : {0, 1}) {
        knights_[kStart][colour] = verticesOf(component.start, kColours[colour]);
        knights_[kGoal][colour] = verticesOf(component.goal, kColours[colour]);
    }
    towards_.reserve(4);
    for (int colour = 0; colour < (isTrade_ ? 1 : 2); ++colour) {
        for (const int end : {kStart, kGoal}) {
            towards_.emplace_back(component, knights_[end][colour], budget);
        }
    }
    for (int colour = 0; colour < 2 && budget.spend(); ++colour) {
        std::vector<std::uint8_t> gains(knights_[kStart][colour].size());
        bounds_[colour] = towards(kGoal, colour).assess(knights_[kStart][colour].data(), gains.data(), budget);
    }
}

std::size_t Heuristic::bytesFor(const Component& component) {
    return 2 *
           AssignmentBound::bytesFor(component, component.size() - std::ranges::count(component.start, Item::Empty));
}

} // namespace chessplan::swapping
