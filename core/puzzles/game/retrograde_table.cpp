#include "core/puzzles/game/retrograde_table.hpp"

#include <algorithm>

namespace chessplan::game {
namespace {

/// No game is this long, as each move goes to a later diagonal.
constexpr int kLongerThanAnyGame = 2 * kMaxSide;

/// Any win beats any loss; a quicker win is better, and so is a slower loss.
constexpr int meritOfLeaving(int opponentsMovesLeft) {
    return opponentsMovesLeft % 2 == 0 ? 2 * kLongerThanAnyGame - opponentsMovesLeft : opponentsMovesLeft;
}

} // namespace

std::optional<RetrogradeTable> RetrogradeTable::of(const Board& board, Budget& budget) {
    const Size size = board.size();
    if (!budget.hold(sizeof(std::int16_t) * size.area())) {
        return std::nullopt;
    }
    RetrogradeTable table(size);
    for (int diagonal = size.height - 1; diagonal > -size.width; --diagonal) {
        const int firstFile = std::max(0, -diagonal);
        const int endFile = std::min(size.width, size.height - diagonal);
        if (!budget.spend(endFile - firstFile)) {
            return std::nullopt;
        }
        for (int file = firstFile; file < endFile; ++file) {
            if (const Square square{file, file + diagonal}; board.at(square) != Item::Wall) {
                const std::optional<Square> best = table.bestMove(square);
                table.movesLeft_[size.index(square)] = static_cast<std::int16_t>(best ? table.movesLeft(*best) + 1 : 0);
            }
        }
    }
    return table;
}

std::optional<Square> RetrogradeTable::bestMove(Square from) const {
    Square best;
    int bestMerit = 0;
    for (const Step step : kSteps) {
        const int merit = isOpen(from + step) ? meritOfLeaving(movesLeft(from + step)) : 0;
        if (merit > bestMerit) {
            bestMerit = merit;
            best = from + step;
        }
    }
    return bestMerit > 0 ? std::optional(best) : std::nullopt;
}

Plan RetrogradeTable::bestPlay(Square from) const {
    Plan play;
    for (std::optional<Square> to = bestMove(from); to; to = bestMove(from)) {
        play.push_back({from, *to});
        from = *to;
    }
    return play;
}

} // namespace chessplan::game
