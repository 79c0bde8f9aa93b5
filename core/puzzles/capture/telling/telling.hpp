// A capture's "How?" and "Why?". docs/explaining.md says why each argument holds.
#pragma once

#include "core/kind/story.hpp"
#include "core/puzzles/capture/counting/estimates.hpp"

namespace chessplan::capture {

/// The pawns and pieces by number, and the moves between them with only walls in the way.
struct Survey {
    /// It is of no use once the budget has run out.
    Survey(const Board& board, Budget& budget)
        : instance(board), maps(instance, budget), pawns(board.squaresOf(Item::Pawn)), pieces(board.pieces()) {}

    /// For a piece of this one's type. At least kFar where there is no way.
    [[nodiscard]] int moves(int piece, Square from, int pawn) const {
        return maps.from(instance.pieces[piece].type, instance.grid.cellOf(from))[pawn];
    }
    /// One of the shortest, which there must be.
    [[nodiscard]] Plan way(int piece, Square from, int pawn) const;

    Instance instance;
    PawnMaps maps;
    std::vector<Square> pawns;
    std::vector<Square> pieces;
};

/// The shortest legal ways in which one piece can take a pawn while the others stand still, nearest first: one for each
/// piece and pawn, and at most `most` for each piece.
std::vector<Plan> waysToPawns(const Board& board, std::size_t most, Budget& budget);

/// Distances, the table over sets of pawns, and sharing them out. Gives the fewest moves if only walls were in the way,
/// which is kFar if none do. Nothing for a board that it says is too large, or out of budget.
std::optional<int> tellTable(Story& story, Budget& budget);
bool tellMethod(Story& story, Budget& budget);
void tellProof(Story& story, Budget& budget);

} // namespace chessplan::capture
