#include "core/puzzles/swap/guide.hpp"

#include <algorithm>

namespace chessplan::swapping {

Guide::Guide(const Region& region, Budget& budget) : region_(region), bytes_(bytesFor(region)) {
    for (const int colour : {0, 1}) {
        knights_[kStart][colour] = verticesOf(region.start, kColours[colour]);
        knights_[kGoal][colour] = verticesOf(region.goal, kColours[colour]);
    }
    isTrade_ = knights_[kStart][0] == knights_[kGoal][1] && knights_[kStart][1] == knights_[kGoal][0];
    targets_.reserve(4);
    for (int colour = 0; colour < (isTrade_ ? 1 : 2); ++colour) {
        for (const int end : {kStart, kGoal}) {
            targets_.emplace_back(region, knights_[end][colour], budget);
        }
    }
    for (int colour = 0; colour < 2 && budget.spend(); ++colour) {
        std::vector<std::uint8_t> gains(knights_[kStart][colour].size());
        bounds_[colour] = targets(kGoal, colour).assess(knights_[kStart][colour].data(), gains.data(), budget);
    }
}

std::size_t Guide::bytesFor(const Region& region) {
    return 2 * Targets::bytesFor(region, region.size() - std::ranges::count(region.start, Item::Empty));
}

} // namespace chessplan::swapping
