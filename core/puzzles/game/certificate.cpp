#include "core/puzzles/game/certificate.hpp"

#include "core/puzzles/game/retrograde_table.hpp"

namespace chessplan::game {

std::optional<JsonText> writeProof(const Puzzle& puzzle, const Solution& solution, Budget& budget) {
    if (solution.status == Status::Unproven) {
        return JsonText::object();
    }
    const std::optional<RetrogradeTable> table = RetrogradeTable::of(puzzle.board, budget);
    if (!table) {
        return std::nullopt;
    }
    JsonText labels = JsonText::array();
    for (int rank = 0; rank < puzzle.board.size().height; ++rank) {
        for (int file = 0; file < puzzle.board.size().width; ++file) {
            labels.add(table->isOpen({file, rank}) ? table->movesLeft({file, rank}) : 0);
        }
    }
    return JsonText::object({{"labels", std::move(labels)}});
}

} // namespace chessplan::game
