#include "core/puzzles/capture/terrain/scene.hpp"

namespace chessplan::capture {

Scene::Scene(const Board& board) : grid(board) {
    for (int rank = 0; rank < board.size().height; ++rank) {
        for (int file = 0; file < board.size().width; ++file) {
            if (const Item item = board.at({file, rank}); item == Item::Pawn) {
                pawns.push_back(grid.cellOf({file, rank}));
            } else if (isPiece(item)) {
                pieces.push_back({item, grid.cellOf({file, rank})});
            }
        }
    }
}

std::vector<Item> Scene::types() const {
    std::vector<Item> present;
    for (const Item type : {Item::King, Item::Knight}) {
        if (std::ranges::find(pieces, type, &Piece::type) != pieces.end()) {
            present.push_back(type);
        }
    }
    return present;
}

} // namespace chessplan::capture
