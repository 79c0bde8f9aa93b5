#include "core/puzzles/capture/terrain/grid.hpp"

namespace chessplan::capture {

// One rank's right border is the next one's left border.
Grid::Grid(const Board& board)
    : size_(board.size()), stride_(size_.width + kBorder),
      isWall_((size_.height + 2 * kBorder) * stride_ + kBorder, 1) {
    for (int rank = 0; rank < size_.height; ++rank) {
        std::ranges::transform(board.items().subspan(size_.index({0, rank}), size_.width),
                               isWall_.begin() + cellOf({0, rank}),
                               [](Item item) { return item == Item::Wall ? 1 : 0; });
    }
    hasWalls_ = std::ranges::find(board.items(), Item::Wall) != board.items().end();
    const auto offsetOf = [&](Step step) { return step.ranks * stride_ + step.files; };
    std::ranges::transform(kKingSteps, offsets_[0].begin(), offsetOf);
    std::ranges::transform(kKnightSteps, offsets_[1].begin(), offsetOf);
}

void Grid::addWall(int cell) {
    isWall_[cell] = 1;
    hasWalls_ = true;
}

} // namespace chessplan::capture
