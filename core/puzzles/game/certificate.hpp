#pragma once

#include "core/base/json_text.hpp"
#include "core/puzzles/game/retrograde_table.hpp"

namespace chessplan::game {

/// As docs/certificates/game.md defines it.
JsonText writeProof(const RetrogradeTable& table, Size size);

} // namespace chessplan::game
