#pragma once

#include "core/graph/grid_bfs.hpp"

#include <cstdlib>

namespace chessplan::capture {

/// Distances without a search, for one type of piece. A king, a knight and whatever slides like a rook have an exact
/// formula, and any other piece a rough one.
class DistanceFormula {
public:
    DistanceFormula(const WallGrid& grid, Item type)
        : moves_(grid.movesOf(type)), size_(grid.size()), slides_(!grid.slidesOf(type).empty()),
          isKings_(isLike(Item::King)), isKnights_(isLike(Item::Knight)),
          isExact_(!grid.hasWalls() && (isKings_ || (isKnights_ && std::min(size_.width, size_.height) >= 5) ||
                                        (slides_ && std::ranges::count(moves_.slides(), Step{0, 1}) > 0))) {}

    /// Whether every square reaches every other, in just leastMoves().
    [[nodiscard]] bool isExact() const { return isExact_; }
    /// No way between the squares is shorter than this. It is 1 only for a real move, walls aside.
    [[nodiscard, gnu::always_inline]] int leastMoves(Square from, Square to) const {
        const int files = std::abs(from.file - to.file);
        const int ranks = std::abs(from.rank - to.rank);
        const int longer = std::max(files, ranks);
        if (isKings_) {
            return longer;
        }
        if (!isKnights_) {
            return roughMoves(to - from, longer);
        }
        const int sum = files + ranks;
        if (longer <= 2) {
            constexpr std::array<int, 9> kNearby{0, 3, 2, 3, 2, 1, 2, 1, 4};
            return sum == 2 && longer == 1 && (isCorner(from) || isCorner(to)) ? 4 : kNearby[3 * files + ranks];
        }
        const int moves = std::max((longer + 1) / 2, (sum + 2) / 3);
        return moves + ((moves + sum) & 1);
    }

private:
    [[nodiscard]] bool isLike(Item piece) const {
        return !slides_ && std::ranges::equal(moves_.steps(), builtIn(piece).moves.steps());
    }
    /// Kept apart, so that leastMoves() is small enough to inline.
    [[nodiscard, gnu::noinline, gnu::pure]] int roughMoves(Step way, int longer) const {
        if (slides_) {
            return longer == 0 ? 0 : moves_.allows({}, Square{} + way, [](Square) { return true; }) ? 1 : 2;
        }
        return longer == 0 ? 0 : moves_.contains(way) ? 1 : std::max(2, (longer - 1) / moves_.reach() + 1);
    }
    [[nodiscard]] bool isCorner(Square square) const {
        return (square.file == 0 || square.file == size_.width - 1) &&
               (square.rank == 0 || square.rank == size_.height - 1);
    }

    const MoveSet& moves_;
    Size size_;
    bool slides_;
    bool isKings_;
    bool isKnights_;
    bool isExact_;
};

} // namespace chessplan::capture
