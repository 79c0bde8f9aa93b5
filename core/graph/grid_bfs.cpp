#include "core/graph/grid_bfs.hpp"

namespace chessplan {

constexpr int kLongestReach =
    std::ranges::max(kItemTypes, {}, [](const ItemType& type) { return type.moves.reach(); }).moves.reach();

WallGrid::WallGrid(const Board& board)
    : PaddedGrid(board.size(), kLongestReach),
      hasWalls_(std::ranges::find(board.items(), Item::Wall) != board.items().end()), isWall_(cellCount(), 1) {
    for (int rank = 0; rank < size().height; ++rank) {
        std::ranges::transform(board.items().subspan(size().index({0, rank}), size().width),
                               isWall_.begin() + cellOf({0, rank}), [](Item item) { return item == Item::Wall; });
    }
    for (std::size_t row = 0; row < kItemTypes.size(); ++row) {
        std::ranges::transform(kItemTypes[row].moves.steps(), offsets_[row].begin(),
                               [this](Step step) { return offsetOf(step); });
    }
}

bool GridBfs::grow(Budget& budget) {
    const auto growBy = [&](const auto offsets) {
        const auto forEachMove = [offsets](int cell, const auto& visit) {
            std::ranges::for_each(offsets, [&](int offset) { visit(cell + offset); });
        };
        return Bfs::grow(forEachMove, budget);
    };
    // With the usual number of steps known to the compiler, the loop unrolls and the offsets stay in registers.
    if (std::array<int, 8> eight{}; offsets_.size() == eight.size()) {
        std::copy_n(offsets_.begin(), eight.size(), eight.begin());
        return growBy(eight);
    }
    return growBy(offsets_);
}

} // namespace chessplan
