#pragma once

#include "core/base/budget.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace chessplan {

/// A breadth-first search over vertices numbered from 0. It grows one ring at a time, and can start again at the cost
/// of what it has covered. The graph is a function, `forEachNeighbour(vertex, visit)`, so it need not be stored.
class Bfs {
public:
    /// The distance of a vertex not yet reached. Every real one is far below it.
    static constexpr int kUnreached = 1 << 26;

    /// Blocked vertices, which are marked 1, are never entered.
    explicit Bfs(std::vector<std::uint8_t> isBlocked)
        : isSeen_(std::move(isBlocked)), distances_(isSeen_.size(), kUnreached),
          reached_(std::make_unique_for_overwrite<int[]>(isSeen_.size() + 1)) {}
    explicit Bfs(int vertexCount) : Bfs(std::vector<std::uint8_t>(vertexCount)) {}

    /// The sources must differ, and not be blocked.
    void start(std::span<const int> sources);
    void start(int source) { start({&source, 1}); }

    /// Adds the vertices one step further than the outer ring. False when there are none, or no budget.
    template <typename ForEachNeighbour>
    bool grow(const ForEachNeighbour& forEachNeighbour, Budget& budget) {
        if (!budget.spend(4 * ring().size() + 1)) {
            return false;
        }
        int* next = reached_.get() + count_;
        // No branch in here: whether a neighbour is new cannot be predicted.
        const auto visit = [&next, isSeen = isSeen_.data()](int neighbour) {
            *next = neighbour;
            next += 1 - isSeen[neighbour];
            isSeen[neighbour] = 1;
        };
        for (const int vertex : ring()) {
            forEachNeighbour(vertex, visit);
        }
        return closeRing(static_cast<int>(next - reached_.get()));
    }
    /// Grows to the end. False when the budget runs out first.
    template <typename ForEachNeighbour>
    bool finish(const ForEachNeighbour& forEachNeighbour, Budget& budget) {
        while (grow(forEachNeighbour, budget)) {
        }
        return ring().empty();
    }
    /// Takes out of the outer ring the vertices that are not to be passed through. They keep their distances.
    template <typename Predicate>
    void stopAt(Predicate isStop) {
        int* const first = reached_.get() + ringStart_;
        ringStart_ += static_cast<int>(std::stable_partition(first, reached_.get() + count_, isStop) - first);
    }

    [[nodiscard]] int distanceTo(int vertex) const { return distances_[vertex]; }
    [[nodiscard]] const std::vector<int>& distances() const { return distances_; }
    [[nodiscard]] int radius() const { return radius_; }
    [[nodiscard]] std::span<const int> ring() const { return reached().subspan(ringStart_); }
    /// In the order found, so nearest first.
    [[nodiscard]] std::span<const int> reached() const { return {reached_.get(), reached_.get() + count_}; }

private:
    bool closeRing(int count);

    std::vector<std::uint8_t> isSeen_;
    std::vector<int> distances_;
    /// Not initialised, so that a short search touches little memory.
    std::unique_ptr<int[]> reached_;
    int count_ = 0;
    int ringStart_ = 0;
    int radius_ = 0;
};

} // namespace chessplan
