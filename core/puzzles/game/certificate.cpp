#include "core/puzzles/game/certificate.hpp"

namespace chessplan::game {

JsonText writeProof(const RetrogradeTable& table, Size size) {
    JsonText labels = JsonText::array();
    for (int rank = 0; rank < size.height; ++rank) {
        for (int file = 0; file < size.width; ++file) {
            labels.add(table.isOpen({file, rank}) ? table.movesLeft({file, rank}) : 0);
        }
    }
    return JsonText::object({{"labels", std::move(labels)}});
}

} // namespace chessplan::game
