#pragma once

#include "tests/oracles/boards.hpp"

namespace chessplan::test {

struct GameResult {
    bool moverWins = false;
    int length = 0;
};

/// Plays out every game from the square, remembering nothing. The winner hurries and the loser delays.
GameResult playEveryGame(const Board& board, Square from);

} // namespace chessplan::test
