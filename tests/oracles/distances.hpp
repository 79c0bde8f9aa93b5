#pragma once

#include "core/board/board.hpp"

namespace chessplan::test {

constexpr int kUnreachable = -1;

/// A breadth-first search over the open squares. Only walls are in the way.
struct Distances {
    /// Moves to each square by Size::index, or kUnreachable.
    std::vector<int> moves;
    /// The indices of the squares reached, nearest first.
    std::vector<int> order;
};

/// The plain textbook search, so that the oracles share none with the solvers.
Distances distancesFrom(const Board& board, Square start, Item piece);

enum class Obstacles { None, Walls, Everything };
/// The open squares that the piece has a move to, each once, whatever stands there. The obstacles end slides.
std::vector<Square> destinationsOf(const Board& board, Square from, Item piece, Obstacles obstacles);

} // namespace chessplan::test
