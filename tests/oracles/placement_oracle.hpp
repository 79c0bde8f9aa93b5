#pragma once

#include "tests/oracles/boards.hpp"

namespace chessplan::test {

/// The most knights that can be added to those on the board, by trying each square with and without one.
int mostKnightsByTrial(const Board& board);

} // namespace chessplan::test
