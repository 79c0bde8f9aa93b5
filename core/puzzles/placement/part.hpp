#pragma once

#include "core/board/move.hpp"
#include "core/puzzles/placement/weighing.hpp"

namespace chessplan::placement {

/// Squares that may still get a piece, the attacks among them, and the groups that bound them.
struct Part {
    /// By vertex.
    using Kept = std::vector<std::uint8_t>;

    MoveGraph<> graph;
    Weighing weighing;

    /// About what it holds, and what work on it takes besides.
    [[nodiscard]] std::size_t bytes() const;

    /// Drops each vertex that attacks a neighbour and all that this neighbour attacks, and lists both in `dropped` if
    /// given. Then takes out the vertices that attack none, and returns them.
    Plan reduce(Kept& kept, std::vector<Move>* dropped, Budget& budget) const;
    /// The components of what is kept, smallest first.
    [[nodiscard]] std::vector<Part> split(const Kept& kept) const;
    /// A placement that takes the squares with the largest shares first.
    [[nodiscard]] Plan round() const;
};

} // namespace chessplan::placement
