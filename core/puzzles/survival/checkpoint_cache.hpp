#pragma once

#include "core/puzzles/survival/distribution.hpp"

#include <map>

namespace chessplan::survival {

/// Gives the distribution after any number of moves. The next step costs one move; going back starts from a checkpoint.
/// Coarse checkpoints cover the whole range and fine ones the stretch last visited, within a fixed memory allowance.
class CheckpointCache {
public:
    CheckpointCache(const Board& board, int lastStep, std::size_t memoryBytes);

    /// Null when the budget runs out; the work done so far is kept. Valid until the next call.
    const Distribution* seek(int step, Budget& budget);

private:
    Walker walker_;
    int fineGap_ = 1;
    int coarseGap_ = 1;
    std::map<int, Distribution> checkpoints_;
};

} // namespace chessplan::survival
