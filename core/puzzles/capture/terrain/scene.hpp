#pragma once

#include "core/puzzles/capture/terrain/grid.hpp"

namespace chessplan::capture {

/// A position as the solver sees it: the walls, and lists of what stands where.
struct Scene {
    struct Piece {
        Item type = Item::King;
        int cell = 0;
        /// The moves that it is known to make if the others land on every pawn. Above 0, it does move.
        int idleMoves = 0;

        [[nodiscard]] bool mustMove() const { return idleMoves > 0; }
    };

    explicit Scene(const Board& board);

    /// The types of its pieces, each once.
    [[nodiscard]] std::vector<Item> types() const;
    /// The pawn's number, or -1.
    [[nodiscard]] int pawnAt(int cell) const {
        const auto found = std::ranges::lower_bound(pawns, cell);
        return found != pawns.end() && *found == cell ? static_cast<int>(found - pawns.begin()) : -1;
    }

    Grid grid;
    std::vector<Piece> pieces;
    /// Their cells, in rising order.
    std::vector<int> pawns;
};

} // namespace chessplan::capture
