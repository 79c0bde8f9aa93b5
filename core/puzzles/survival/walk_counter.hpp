#pragma once

#include "core/graph/distance_map.hpp"

#include <gmpxx.h>

namespace chessplan::survival {

/// Counts exactly the walks that stay on the board, working backwards: the walks of k moves from a square are the
/// sum of those of k - 1 moves from its neighbours. Squares that a symmetry of the board exchanges share one count.
/// Two tables take turns. If every move changes colour each holds one colour, and if not, each holds every square.
class WalkCounter {
public:
    /// The distances are from the piece, and outlive the counter.
    WalkCounter(const Board& board, const DistanceMap& distances, int lastMove);

    /// The most memory that a counter for so many squares and moves takes.
    static std::size_t bytesFor(const MoveSet& piece, int squares, int lastMove);

    /// How many different counts the piece's own table has.
    [[nodiscard]] int order() const { return static_cast<int>(tables_[0].cells.size()); }
    /// The most that a move adds to the length of a count.
    [[nodiscard]] int bitsPerMove() const { return bitsPerMove_; }
    /// The walks of this many moves from the piece's square, or nothing when the budget runs out. Calls must go in
    /// rising order, up to lastMove and with its parity.
    std::optional<mpz_class> count(int moves, Budget& budget);

private:
    struct Table {
        /// One cell for each count, nearest first.
        std::vector<int> cells;
        /// A row of zeros, which stands in for missing neighbours, and then a row for each cell.
        std::vector<std::uint64_t> digits;
    };

    bool advance(Budget& budget);

    const DistanceMap& distances_;
    std::vector<int> offsets_;
    int bitsPerMove_ = 0;
    std::array<Table, 2> tables_;
    /// By cell: its row of its table's digits.
    std::vector<int> rows_;
    int lastMove_;
    int moves_ = 0;
    std::size_t rowLength_ = 0;
    std::vector<std::uint64_t> sums_;
};

} // namespace chessplan::survival
