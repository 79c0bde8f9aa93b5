#include "tests/oracles/game_oracle.hpp"

#include <algorithm>

namespace chessplan::test {

GameResult playEveryGame(const Board& board, Square from) {
    std::vector<int> wins;
    int longestLoss = 0;
    for (const Step step : {Step{-2, -1}, Step{-2, 1}, Step{-1, 2}, Step{1, 2}}) {
        if (board.isOpen(from + step)) {
            const GameResult reply = playEveryGame(board, from + step);
            if (reply.moverWins) {
                longestLoss = std::max(longestLoss, reply.length + 1);
            } else {
                wins.push_back(reply.length + 1);
            }
        }
    }
    return wins.empty() ? GameResult{false, longestLoss} : GameResult{true, std::ranges::min(wins)};
}

} // namespace chessplan::test
