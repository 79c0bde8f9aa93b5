#pragma once

#include "tests/oracles/boards.hpp"

namespace chessplan::test {

/// Every shortest route to the target, by trying all walks of 0, 1, 2... moves. Empty when there is none.
std::vector<Plan> allShortestRoutes(const Board& board);

} // namespace chessplan::test
