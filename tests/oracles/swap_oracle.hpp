#pragma once

#include "tests/oracles/boards.hpp"

#include <unordered_map>

// Plain methods for the swap puzzle, which share no code with the solver. Boards have at most 64 squares.
namespace chessplan::test {

/// The fewest moves between one board and every arrangement that it can reach, by breadth-first search.
class SwapTable {
public:
    /// The white knights' squares and the black knights', as bits by Size::index.
    using Masks = std::array<std::uint64_t, 2>;
    struct Hash {
        std::size_t operator()(const Masks& masks) const { return Random(masks[0] ^ Random(masks[1]).next()).next(); }
    };

    explicit SwapTable(const Board& origin, int deepest = std::numeric_limits<int>::max());

    [[nodiscard]] std::optional<int> movesTo(const Board& board) const;

private:
    std::unordered_map<Masks, int, Hash> moves_;
};

/// Breadth-first search that stops at the goal. Nothing if it passes that many positions first.
std::optional<std::optional<int>> swapByPlainSearchWithin(const Board& start, const Board& goal, int mostPositions);

/// A* from the start alone, solving the assignment afresh for each new position. Every knight must have a goal
/// square in reach.
std::optional<int> swapByPlainAStar(const Board& start, const Board& goal);

/// A board with no knights whose open squares are all joined by knight moves, a1 among them.
Board connectedBoard(Size size, int fewestOpen, int mostOpen, Random& random);
Board randomSwapBoard(Size size, int walls, int whites, int blacks, Random& random);
/// The same knights on random open squares.
Board withKnightsShuffled(const Board& board, Random& random);
/// The board after this many random legal moves, or fewer if there are none. For boards of any size.
Board afterRandomMoves(const Board& board, int moves, Random& random);
/// Black on the top ranks and white on the bottom ones.
Board facingRanks(Size size, int ranks);

} // namespace chessplan::test
