#pragma once

#include "core/base/budget.hpp"
#include "core/puzzles/capture/relaxed/problem.hpp"

#include <span>

namespace chessplan::capture {

/// For each layer and node, the few nodes nearest to it, nearest first. A pawn's list ends with a piece if it has no
/// other; a piece's list holds only pawns. Ties fall in a scrambled but fixed order.
class Neighbours {
public:
    struct Near {
        int node = 0;
        int moves = 0;
    };

    /// Some lists stay empty if the budget runs out.
    Neighbours(const Problem& problem, Budget& budget);

    [[nodiscard]] std::span<const Near> of(int layer, int node) const {
        const List& list = lists_[layerCount_ * node + layer];
        return {list.nearest.data(), list.size};
    }

private:
    static constexpr std::size_t kKept = 8;
    struct List {
        std::array<Near, kKept + 1> nearest;
        std::size_t size = 0;

        void offer(int node, int moves);
    };

    int layerCount_;
    std::vector<List> lists_;
};

} // namespace chessplan::capture
