#include "core/graph/distance_map.hpp"

namespace chessplan {

DistanceMap::DistanceMap(const Board& board, Square start, Item piece, Budget budget) : grid_(board), search_(grid_) {
    search_.cover(piece, grid_.cellOf(start), budget);
}

std::span<const int> DistanceMap::cells(int radius) const {
    const std::span<const int> all = search_.reached();
    return {all.begin(), std::ranges::partition_point(all, [&](int cell) { return movesTo(cell) <= radius; })};
}

std::vector<Square> DistanceMap::squares(int radius) const {
    std::vector<Square> found(cells(radius).size());
    std::ranges::transform(cells(radius), found.begin(), [this](int cell) { return grid_.squareOf(cell); });
    return found;
}

} // namespace chessplan
