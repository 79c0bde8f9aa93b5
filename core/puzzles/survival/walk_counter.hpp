#pragma once

#include "core/graph/distance_map.hpp"

#include <gmpxx.h>

namespace chessplan::survival {

/// Counts exactly the walks that stay on the board, working backwards: the walks of k moves from a square are the
/// sum of those of k - 1 moves from its neighbours. Squares that a symmetry of the board exchanges share one count.
class WalkCounter {
public:
    /// The distances are from the knight, and outlive the counter.
    WalkCounter(const Board& board, const DistanceMap& distances, int lastMove);

    /// The most memory that a counter for so many squares and moves takes.
    static std::size_t bytesFor(int squares, int lastMove);

    /// How many different counts the knight's own colour has.
    [[nodiscard]] int order() const { return static_cast<int>(colours_[0].cells.size()); }
    /// The walks of this many moves from the knight's square, or nothing when the budget runs out. Calls must go in
    /// rising order, up to lastMove and with its parity.
    std::optional<mpz_class> count(int moves, Budget& budget);

private:
    struct Colour {
        /// One cell for each count, nearest first.
        std::vector<int> cells;
        /// A row of zeros, which stands in for missing neighbours, and then a row for each cell.
        std::vector<std::uint64_t> digits;
    };

    bool advance(Budget& budget);

    const DistanceMap& distances_;
    std::array<Colour, 2> colours_;
    /// By cell: its row of its colour's digits.
    std::vector<int> rows_;
    int lastMove_;
    int moves_ = 0;
    std::size_t rowLength_;
    std::vector<std::uint64_t> sums_;
};

} // namespace chessplan::survival
