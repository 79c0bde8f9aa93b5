#pragma once

#include "core/kind/kind.hpp"

namespace chessplan::hop {

/// As docs/certificates/hop.md defines it.
std::optional<JsonText> writeProof(const Puzzle& puzzle, const Solution& solution, Budget& budget);

} // namespace chessplan::hop
