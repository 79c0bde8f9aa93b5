#pragma once

#include "core/kind/kind.hpp"

namespace chessplan::placement {

/// As docs/certificates/placement.md defines it.
std::optional<JsonText> writeProof(const Puzzle& puzzle, const Solution& solution, Budget& budget);

} // namespace chessplan::placement
