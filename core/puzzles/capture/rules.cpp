#include "core/puzzles/capture/rules.hpp"

#include "core/base/text.hpp"

namespace chessplan::capture {
namespace {

std::optional<Message> findTooManyPawns(const Puzzle& puzzle) {
    const int pawns = puzzle.board.count(Item::Pawn);
    if (pawns <= kMaxPawns) {
        return std::nullopt;
    }
    return Message("A capture puzzle takes at most {} pawns, and this board has {}: remove {}.", grouped(kMaxPawns),
                   grouped(pawns), grouped(pawns - kMaxPawns));
}

} // namespace

KindRules makeRules() {
    return {
        .id = "capture",
        .name = "Capture all pawns",
        .task = [](const Puzzle&) { return Message("Capture every pawn in the fewest moves."); },
        .items = {Item::King, Item::Knight, Item::Rook, Item::Bishop, Item::Queen, Item::Pawn, Item::Wall},
        .pieceRange = PieceRange::Any,
        .isImpliedBy = [](const Board& board) { return board.count(Item::Pawn) > 0; },
        .findProblem = findTooManyPawns,
        .isComplete = [](const Puzzle&, const Position& position) { return position.board().count(Item::Pawn) == 0; },
        .look = {.invitation = "Place a piece and some pawns."}};
}

} // namespace chessplan::capture
