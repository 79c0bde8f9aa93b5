#pragma once

#include "core/kind/solution.hpp"
#include "core/puzzles/capture/findings.hpp"
#include "core/puzzles/capture/terrain/regions.hpp"

// Puts the proofs that the solver found into words.
namespace chessplan::capture {

Reason explainUnreachable(const Board& board, const Partition& parts);
Reason explainBlockade(const Board& board, const Partition& parts, const Region& region, const Blockade& blockade);
/// `findings` are final, one for each region.
Reason explainOptimum(const Board& board, const Partition& parts, std::span<const Findings> findings);

} // namespace chessplan::capture
