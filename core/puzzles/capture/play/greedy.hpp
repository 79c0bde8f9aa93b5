#pragma once

#include "core/puzzles/capture/play/stage.hpp"

namespace chessplan::capture {

/// Keeps sending a piece that is close to a pawn to capture it, round the other pieces, until no pawn is left within
/// reach or the budget runs out. It needs no table of distances, so it is quick on any board.
void captureGreedily(Stage& stage, Budget& budget);

} // namespace chessplan::capture
