#pragma once

#include "core/base/budget.hpp"
#include "core/board/move.hpp"
#include "core/graph/key_table.hpp"

#include <functional>
#include <gmpxx.h>
#include <optional>

namespace chessplan {

/// A breadth-first search that counts the shortest paths to each position of its outer layer. Once the budget has run
/// out, its counts mean nothing.
class PathCounter {
public:
    using Key = KeyTable::Key;
    static constexpr int kSeenEarlier = -1;

    PathCounter(Key start, Budget& budget);

    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] int layerSize() const { return end_ - begin_; }
    [[nodiscard]] std::size_t bytes() const;
    /// The layer that has the position, or -1.
    [[nodiscard]] int depthOf(Key key) const;

    /// Makes the next layer. `expand(place, key)` gets each position of this one, and calls reach() for its moves.
    void advance(const auto& expand) {
        for (from_ = 0; from_ < layerSize() && budget_.spend(); ++from_) {
            expand(from_, positions_[begin_ + from_]);
        }
        closeLayer();
    }
    /// Counts a move. Returns the position's place in the next layer, where new ones go last, or kSeenEarlier.
    int reach(Key key);

    /// The paths to the outer layer.
    [[nodiscard]] mpz_class total() const;
    /// The paths to this outer layer that go on by one of the other's, backwards.
    [[nodiscard]] mpz_class meet(const PathCounter& other) const;

private:
    /// A layer's counts side by side, which spares GMP an allocation for each.
    struct Counts {
        std::size_t width = 1;
        std::vector<mp_limb_t> limbs;
    };

    void closeLayer();
    [[nodiscard]] mpz_class countAt(int place) const;

    Budget& budget_;
    KeyTable positions_;
    int depth_ = 0;
    int begin_ = 0;
    int end_ = 1;
    int from_ = 0;
    /// By layer: its first position.
    std::vector<int> begins_{0};
    Counts counts_{1, {1}};
    Counts sums_{2, {}};
};

/// Says whether GMP can be given room to work on numbers of this many limbs, and to write them in decimal.
bool secureLimbs(std::size_t limbs, Budget& budget);

/// The plans of independent parts together, which may take turns in any way.
struct Interleaving {
    /// Construct it only after secureLimbs().
    mpz_class plans = 1;
    unsigned long moves = 0;

    void add(const mpz_class& ownPlans, int ownMoves, Budget& budget);
};

/// The Interleaving of a plan's parts, each given by the squares of its pieces. `countPart(index, moves)` gives a
/// part's own plans. Nothing when out of budget.
std::optional<std::string> countInterleaved(const std::vector<std::span<const Square>>& parts, const Plan& plan,
                                            const std::function<mpz_class(std::size_t, int)>& countPart,
                                            Budget& budget);

} // namespace chessplan
