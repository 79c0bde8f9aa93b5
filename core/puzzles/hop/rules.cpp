#include "core/kind/kind_list.hpp"

namespace chessplan::hop {
namespace {

std::optional<Message> findMissingItem(const Puzzle& puzzle) {
    const bool hasPiece = !puzzle.board.pieces().empty();
    if (!puzzle.board.target()) {
        return hasPiece ? "Add a target for the piece to reach."
                        : "Add a knight or a king, and a target for it to reach.";
    }
    return hasPiece ? std::nullopt : std::optional<Message>("Add a knight or a king to go to the target.");
}

bool isOnTarget(const Puzzle& puzzle, const Position& position) {
    return puzzle.board.target() && isPiece(position.board().at(*puzzle.board.target()));
}

} // namespace

KindRules makeRules() {
    // The classic hop is a knight's, so the palette starts with that.
    std::vector<Item> items = {Item::King, Item::Knight};
    std::ranges::stable_partition(items, [](Item item) { return item == Item::Knight; });
    items.insert(items.end(), {Item::Target, Item::Wall});
    return {.id = "hop",
            .name = "Hop to a target",
            .task = [](const Puzzle&) { return Message("Reach the target in the fewest moves."); },
            .items = items,
            .hasOnePiece = true,
            .isImpliedBy = [](const Board& board) { return board.target().has_value(); },
            .findProblem = findMissingItem,
            .isComplete = isOnTarget};
}

} // namespace chessplan::hop
