#include "core/graph/grid_bfs.hpp"

namespace chessplan {
namespace {

int longestStepOf(const PieceSet& set) {
    const auto reachOf = [](const ItemType& type) { return type.moves.reach(); };
    int longest = reachOf(*std::ranges::max_element(kItemTypes, {}, reachOf));
    for (const ItemType& type : set.invented()) {
        longest = std::max(longest, reachOf(type));
    }
    return longest;
}

} // namespace

WallGrid::WallGrid(const Board& board)
    : PaddedGrid(board.size(), longestStepOf(board.pieceSet())),
      hasWalls_(std::ranges::find(board.items(), Item::Wall) != board.items().end()), isWall_(cellCount(), 1),
      pieceSet_(board.pieceSet()) {
    for (int rank = 0; rank < size().height; ++rank) {
        std::ranges::transform(board.items().subspan(size().index({0, rank}), size().width),
                               isWall_.begin() + cellOf({0, rank}), [](Item item) { return item == Item::Wall; });
    }
    offsets_.reserve(MoveSet::kMostSteps);
    for (std::size_t number = 0; number < kItemCount; ++number) {
        if (const auto item = static_cast<Item>(number); pieceSet_.has(item)) {
            std::ranges::transform(movesOf(item).steps(), std::back_inserter(offsets_),
                                   [this](Step step) { return offsetOf(step); });
            slideCounts_[number] = static_cast<std::uint8_t>(movesOf(item).slides().size());
        }
        firstOffsets_[number + 1] = static_cast<int>(offsets_.size());
    }
}

bool GridBfs::grow(Budget& budget) {
    if (const std::size_t slides = grid_.slidesOf(piece_).size(); slides > 0) {
        const auto forEachMove = [&](int cell, const auto& visit) {
            // A square of this ring or an earlier one goes on with the slide itself.
            const auto isNew = [this](int over) { return distanceTo(over) == kUnreached; };
            if (budget.spend(slides)) {
                grid_.forEachMove(piece_, cell, isNew, visit);
            }
        };
        return Bfs::grow(forEachMove, budget);
    }
    const std::span<const int> leaps = grid_.leapsOf(piece_);
    const auto growBy = [&](const auto offsets) {
        const auto forEachMove = [offsets](int cell, const auto& visit) {
            std::ranges::for_each(offsets, [&](int offset) { visit(cell + offset); });
        };
        return Bfs::grow(forEachMove, budget);
    };
    // With the usual number of steps known to the compiler, the loop unrolls and the offsets stay in registers.
    if (std::array<int, 8> eight{}; leaps.size() == eight.size()) {
        std::copy_n(leaps.begin(), eight.size(), eight.begin());
        return growBy(eight);
    }
    return growBy(leaps);
}

} // namespace chessplan
