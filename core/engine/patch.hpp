#pragma once

#include "core/board/puzzle.hpp"

namespace chessplan {

/// What it takes to turn one puzzle into another. An undo history of these stays small on the largest board.
class Patch {
public:
    Patch(const Puzzle& from, const Puzzle& to);

    /// `puzzle` must equal the constructor's `from`.
    [[nodiscard]] Puzzle applyTo(const Puzzle& puzzle) const;

private:
    struct BoardPatch {
        std::optional<Board> whole;
        std::vector<std::pair<Square, Item>> changes;
        PieceSet pieceSet;
        std::optional<Square> target;

        BoardPatch(const Board& from, const Board& to);
        [[nodiscard]] Board applyTo(const Board& board) const;
    };

    /// The result, less its boards and any unchanged plan.
    Puzzle rest_;
    bool keepsPlan_;
    BoardPatch board_;
    std::optional<BoardPatch> goal_;
};

} // namespace chessplan
