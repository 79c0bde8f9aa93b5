#pragma once

#include "core/base/json_text.hpp"
#include "core/puzzles/tour/problem.hpp"

namespace chessplan::tour {

/// The `proof` of a certificate, for the refutation of a whole puzzle. Nothing when it is too large, or out of budget.
///
/// It retraces the one method that decided. In search() that has the forced moves to begin with, but a test may have
/// run it without them.
std::optional<JsonText> writeRefutation(const TourProblem& problem, const Proof& refutation, Budget& budget,
                                        bool hadForcedMoves = true);

} // namespace chessplan::tour
