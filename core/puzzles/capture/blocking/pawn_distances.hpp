#pragma once

#include "core/puzzles/capture/terrain/flood.hpp"
#include "core/puzzles/capture/terrain/scene.hpp"

#include <unordered_map>

namespace chessplan::capture {

/// The distances from any square to a scene's pawns, for one type of piece, worked out when first asked for.
class PawnDistances {
public:
    PawnDistances(const Scene& scene, Item type) : scene_(scene), type_(type) {}

    /// By pawn. It lasts until the next call, and means nothing if the budget has run out.
    std::span<const int> from(int cell, Budget& budget);
    [[nodiscard]] std::size_t bytes() const;

private:
    const Flood& floodFrom(int cell, Budget& budget);

    const Scene& scene_;
    Item type_;
    std::optional<Flood> flood_;
    /// Searches start from the squares asked for until that has cost as much as one from each pawn would.
    std::unordered_map<int, std::vector<int>> rowsByCell_;
    std::vector<std::vector<int>> mapsByPawn_;
    std::vector<int> row_;
};

} // namespace chessplan::capture
