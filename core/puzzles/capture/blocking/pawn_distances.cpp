#include "core/puzzles/capture/blocking/pawn_distances.hpp"

namespace chessplan::capture {

const Flood& PawnDistances::floodFrom(int cell, Budget& budget) {
    Flood& flood = flood_ ? *flood_ : flood_.emplace(scene_.grid);
    flood.start(type_, cell);
    while (flood.grow(budget)) {
    }
    return flood;
}

std::span<const int> PawnDistances::from(int cell, Budget& budget) {
    const Grid& grid = scene_.grid;
    const std::vector<int>& pawns = scene_.pawns;
    row_.resize(pawns.size());
    if (grid.isPlainFor(type_)) {
        std::ranges::transform(pawns, row_.begin(), [&, from = grid.squareOf(cell)](int pawn) {
            return grid.leastMoves(type_, from, grid.squareOf(pawn));
        });
        return row_;
    }
    if (rowsByCell_.size() < pawns.size() || !budget.fits(8 * sizeof(int) * pawns.size() * grid.cellCount())) {
        const auto [found, isNew] = rowsByCell_.try_emplace(cell, row_);
        if (isNew) {
            const Flood& flood = floodFrom(cell, budget);
            std::ranges::transform(pawns, found->second.begin(), [&](int pawn) { return flood.movesTo(pawn); });
        }
        return found->second;
    }
    while (mapsByPawn_.size() < pawns.size() && budget.spend()) {
        mapsByPawn_.push_back(floodFrom(pawns[mapsByPawn_.size()], budget).movesByCell());
    }
    std::ranges::transform(mapsByPawn_, row_.begin(), [cell](const std::vector<int>& map) { return map[cell]; });
    return row_;
}

std::size_t PawnDistances::bytes() const {
    return sizeof(int) * (rowsByCell_.size() * (row_.size() + 20) + (mapsByPawn_.size() + 2) * scene_.grid.cellCount());
}

} // namespace chessplan::capture
