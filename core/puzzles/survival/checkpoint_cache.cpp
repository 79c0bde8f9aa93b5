#include "core/puzzles/survival/checkpoint_cache.hpp"

#include <algorithm>

namespace chessplan::survival {

CheckpointCache::CheckpointCache(const Board& board, int lastStep, std::size_t memoryBytes) : walker_(board) {
    constexpr std::size_t kMostPerLevel = 128;
    const auto perLevel =
        static_cast<int>(std::clamp<std::size_t>(memoryBytes / 2 / Walker::distributionBytes(board), 1, kMostPerLevel));
    fineGap_ = lastStep / (perLevel * perLevel) + 1;
    coarseGap_ = fineGap_ * perLevel;
    checkpoints_.emplace(0, walker_.distribution());
}

const Distribution* CheckpointCache::seek(int step, Budget& budget) {
    const auto isWanted = [this, step](int moves) {
        return moves % coarseGap_ == 0 || (moves % fineGap_ == 0 && moves / coarseGap_ == step / coarseGap_);
    };
    std::erase_if(checkpoints_, [&](const auto& checkpoint) { return !isWanted(checkpoint.first); });
    const Distribution& now = walker_.distribution();
    const Distribution& nearest = std::prev(checkpoints_.upper_bound(step))->second;
    if (now.moves() > step || now.moves() < nearest.moves()) {
        walker_.restore(nearest);
    }
    while (now.moves() < step) {
        if (!walker_.advance(budget)) {
            return nullptr;
        }
        if (isWanted(now.moves())) {
            checkpoints_.try_emplace(now.moves(), now);
        }
    }
    return &now;
}

} // namespace chessplan::survival
