#pragma once

#include "core/puzzles/capture/play/stage.hpp"

namespace chessplan::capture {

/// The proof that blocking keeps every piece from a pawn.
struct Blockade {
    Square pawn;
    /// The starting squares of the pieces that the proof needs.
    std::vector<Square> pieces;
    std::int64_t positions = 0;
};

/// Captures the pawns that are left, in any number of moves, or proves that one of them can never be captured.
/// Pawns are left without a proof only when the budget runs out.
std::optional<Blockade> finishSomehow(Stage& stage, Budget& budget);

} // namespace chessplan::capture
