#pragma once

#include "core/kind/kind.hpp"

namespace chessplan::game {

/// As docs/certificates/game.md defines it.
std::optional<JsonText> writeProof(const Puzzle& puzzle, const Solution& solution, Budget& budget);

} // namespace chessplan::game
