#include "core/kind/kind_list.hpp"

namespace chessplan::hop {
namespace {

std::optional<Message> findMissingItem(const Puzzle& puzzle) {
    const bool hasPiece = !puzzle.board.pieces().empty();
    if (!puzzle.board.target()) {
        return hasPiece ? "Add a target for the piece to reach." : "Add a piece, and a target for it to reach.";
    }
    return hasPiece ? std::nullopt : std::optional<Message>("Add a piece to go to the target.");
}

bool isOnTarget(const Puzzle& puzzle, const Position& position) {
    return puzzle.board.target() && isPiece(position.board().at(*puzzle.board.target()));
}

} // namespace

KindRules makeRules() {
    return {.id = "hop",
            .name = "Hop to a target",
            .task = [](const Puzzle&) { return Message("Reach the target in the fewest moves."); },
            // The classic hop is a knight's, so the palette starts with that.
            .items = {Item::Knight, Item::King, Item::Rook, Item::Bishop, Item::Queen, Item::Target, Item::Wall},
            .pieceRange = PieceRange::Any,
            .hasOnePiece = true,
            .isImpliedBy = [](const Board& board) { return board.target().has_value(); },
            .findProblem = findMissingItem,
            .isComplete = isOnTarget};
}

} // namespace chessplan::hop
