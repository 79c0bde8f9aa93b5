#pragma once

#include "core/puzzles/tour/errand.hpp"

namespace chessplan::tour {

/// Refutes an errand by counting colours, or the outer and inner lines of a board four squares across.
/// Linear in the area: some milliseconds on the largest board, so it takes no budget.
std::optional<Reason> refuteByCounting(const Errand& errand);

} // namespace chessplan::tour
