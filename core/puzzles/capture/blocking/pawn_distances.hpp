#pragma once

#include "core/puzzles/capture/terrain/instance.hpp"

#include <unordered_map>

namespace chessplan::capture {

/// The distances from any square to an instance's pawns, for one type of piece, worked out when first asked for.
class PawnDistances {
public:
    PawnDistances(const Instance& instance, Item type) : instance_(instance), type_(type) {}

    /// By pawn. It lasts until the next call, and means nothing if the budget has run out.
    std::span<const int> from(int cell, Budget& budget) {
        const WallGrid& grid = instance_.grid;
        const std::vector<int>& pawns = instance_.pawns;
        row_.resize(pawns.size());
        if (const DistanceFormula formula(grid, type_); formula.isExact()) {
            std::ranges::transform(pawns, row_.begin(), [&, from = grid.squareOf(cell)](int pawn) {
                return formula.leastMoves(from, grid.squareOf(pawn));
            });
            return row_;
        }
        GridBfs& bfs = bfs_ ? *bfs_ : bfs_.emplace(grid);
        if (rowsByCell_.size() < pawns.size() || !budget.fits(8 * sizeof(int) * pawns.size() * grid.cellCount())) {
            const auto [found, isNew] = rowsByCell_.try_emplace(cell, row_);
            if (isNew) {
                bfs.cover(type_, cell, budget);
                std::ranges::transform(pawns, found->second.begin(), [&](int pawn) { return bfs.distanceTo(pawn); });
            }
            return found->second;
        }
        while (mapsByPawn_.size() < pawns.size() && budget.spend()) {
            bfs.cover(type_, pawns[mapsByPawn_.size()], budget);
            mapsByPawn_.push_back(bfs.distances());
        }
        std::ranges::transform(mapsByPawn_, row_.begin(), [cell](const std::vector<int>& map) { return map[cell]; });
        return row_;
    }
    [[nodiscard]] std::size_t bytes() const {
        return sizeof(int) *
               (rowsByCell_.size() * (row_.size() + 20) + (mapsByPawn_.size() + 2) * instance_.grid.cellCount());
    }

private:
    const Instance& instance_;
    Item type_;
    std::optional<GridBfs> bfs_;
    /// Searches start from the squares asked for until that has cost as much as one from each pawn would.
    std::unordered_map<int, std::vector<int>> rowsByCell_;
    std::vector<std::vector<int>> mapsByPawn_;
    std::vector<int> row_;
};

} // namespace chessplan::capture
