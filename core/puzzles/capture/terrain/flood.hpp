#pragma once

#include "core/base/budget.hpp"
#include "core/puzzles/capture/relaxed/problem.hpp"
#include "core/puzzles/capture/terrain/grid.hpp"

namespace chessplan::capture {

/// A breadth-first search that grows one ring at a time, and can start again at the cost of what it has covered.
class Flood {
public:
    explicit Flood(const Grid& grid);

    void start(Item type, int cell);
    /// Adds the squares one move further, spreading from the outer ring. False when there are none, or no budget.
    bool grow(Budget& budget);
    /// Takes out of the outer ring the squares that are not to be passed through. They keep their distances.
    template <typename Predicate>
    void stopAt(Predicate isStop) {
        const auto first = reached_.begin() + ringStart_;
        ringStart_ += static_cast<int>(std::stable_partition(first, reached_.begin() + count_, isStop) - first);
    }

    /// kFar for a square not yet reached.
    [[nodiscard]] int movesTo(int cell) const { return moves_[cell]; }
    [[nodiscard]] const std::vector<int>& movesByCell() const { return moves_; }
    [[nodiscard]] int radius() const { return radius_; }
    [[nodiscard]] std::span<const int> ring() const { return reached().subspan(ringStart_); }
    /// Nearest first.
    [[nodiscard]] std::span<const int> reached() const { return std::span(reached_).first(count_); }

private:
    const Grid& grid_;
    std::array<int, 8> offsets_{};
    /// Walls count as seen.
    std::vector<std::uint8_t> isSeen_;
    std::vector<int> moves_;
    std::vector<int> reached_;
    int count_ = 0;
    int ringStart_ = 0;
    int radius_ = 0;
};

} // namespace chessplan::capture
