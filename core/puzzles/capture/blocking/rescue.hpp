#pragma once

#include "core/puzzles/capture/findings.hpp"

namespace chessplan::capture {

/// Captures the pawns that are left, in any number of moves, or proves that one of them can never be captured.
/// Pawns are left without a proof only when the budget runs out.
std::optional<Blockade> finishSomehow(PlanBuilder& builder, Budget& budget);

} // namespace chessplan::capture
