#pragma once

#include "core/base/budget.hpp"
#include "core/board/distances.hpp"

#include <gmpxx.h>

namespace chessplan::survival {

/// Counts exactly the walks that stay on the board, working backwards: the walks of k moves from a square are the
/// sum of those of k - 1 moves from its neighbours. Squares that a symmetry of the board exchanges share one count.
class WalkCounter {
public:
    /// `region` holds the squares within `lastMove` moves of the knight, nearest first.
    WalkCounter(const Board& board, const Distances& distances, std::span<const int> region, int lastMove);

    /// The most memory that a counter for so many squares and moves takes.
    static std::size_t bytesFor(int squares, int lastMove);

    /// How many different counts the knight's own colour has.
    [[nodiscard]] int order() const { return static_cast<int>(colours_[0].nodes.size()); }
    /// The walks of this many moves from the knight's square, or nothing when the budget runs out. Calls must go in
    /// rising order, up to lastMove and with its parity.
    std::optional<mpz_class> count(int moves, Budget& budget);

private:
    struct Node {
        Square square;
        int distance = 0;
        /// Rows of the other colour's digits.
        std::array<int, kKnightSteps.size()> neighbours{};
    };
    struct Colour {
        /// Nearest first.
        std::vector<Node> nodes;
        /// A row of zeros, which stands in for missing neighbours, and then a row for each node.
        std::vector<std::uint64_t> digits;
    };

    bool advance(Budget& budget);

    std::array<Colour, 2> colours_;
    int lastMove_;
    int moves_ = 0;
    std::size_t rowLength_;
    std::vector<std::uint64_t> sums_;
};

} // namespace chessplan::survival
