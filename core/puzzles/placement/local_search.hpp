#pragma once

#include "core/base/budget.hpp"
#include "core/base/random.hpp"
#include "core/puzzles/placement/rules.hpp"

namespace chessplan::placement {

/// Looks for large placements by simulated annealing, and proves nothing. A step puts a piece on a random square that
/// one piece attacks, or now and then two. It takes those off, and fills the squares that this frees.
class LocalSearch {
public:
    /// The attacks must outlast it.
    explicit LocalSearch(const Attacks& attacks);

    /// Improves a placement on these cells, which attack no other free cell, until it has `enough` pieces or has spent
    /// about this much work.
    void improve(std::span<const int> cells, Plan& plan, int enough, std::uint64_t work, Budget& budget);

private:
    static constexpr std::uint8_t kPlaced = 128;

    void note(int cell);
    void add(int cell);
    void remove(int cell);
    void force(int cell);
    void keepIfBest();

    const Attacks& attacks_;
    Random random_{1};
    /// By cell: the attacks on it, plus kPlaced if it has a piece.
    std::vector<std::uint8_t> loads_;
    /// By cell: whether the best placement has it, and whether it is in changed_.
    std::vector<bool> isInBest_;
    std::vector<bool> hasChanged_;
    std::vector<int> changed_;
    std::vector<int> rivals_;
    std::vector<int> freed_;
    int count_ = 0;
    int best_ = 0;
    std::uint64_t visits_ = 0;
};

} // namespace chessplan::placement
