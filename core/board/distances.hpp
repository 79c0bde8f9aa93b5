#pragma once

#include "core/board/board.hpp"

namespace chessplan {

constexpr int kUnreachable = -1;

/// A breadth-first search over the open squares. Only walls are in the way.
struct Distances {
    /// Moves to each square by Size::index, or kUnreachable.
    std::vector<int> moves;
    /// The indices of the squares reached, nearest first.
    std::vector<int> order;
};

/// Linear in the area: some milliseconds on the largest board, so it takes no budget.
Distances distancesFrom(const Board& board, Square start, std::span<const Step> steps);

} // namespace chessplan
