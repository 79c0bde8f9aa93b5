#pragma once

#include "core/puzzles/swap/component.hpp"

namespace chessplan::swapping {

/// The squares that the knights of one colour must reach, and the assignment bound: the fewest moves that pair the
/// knights off with those squares, were nothing in their way.
///
/// A knight changes square colour with every move, so each move raises or lowers the bound by exactly one. It lowers
/// it when some cheapest pairing sends that knight to a target which the move brings nearer. One pairing therefore
/// gives the bound after every possible move.
class AssignmentBound {
public:
    static_assert(kMoves.steps().size() <= 8, "a byte has a bit for each neighbour");

    /// If the budget runs out the object must not be used.
    AssignmentBound(const Component& component, std::span<const int> vertices, Budget& budget);

    [[nodiscard]] static std::size_t bytesFor(const Component& component, std::size_t count) {
        return (component.size() + count) * count * (sizeof(int) + 1);
    }

    /// Returns the bound for as many knights as there are targets. Bit n of gains[k] is set when moving knight k to
    /// its nth neighbour lowers it. Cubic in the knights at worst, and usually quadratic.
    int assess(const int* knights, std::uint8_t* gains, Budget& budget);

private:
    [[nodiscard]] const int* distancesAt(int vertex) const { return distances_.data() + std::size_t(vertex) * count_; }
    void pairGreedily(const int* knights);
    int pairByShortestPath(const int* knights, int newcomer);
    void findTrades(const int* knights);

    int count_;
    std::size_t words_;
    /// By vertex, then by target.
    std::vector<int> distances_;
    /// Likewise: a bit for each neighbour that is nearer the target.
    std::vector<std::uint8_t> waysNearer_;

    // The Hungarian method's tables. A knight is always paired with a target of least distance + price.
    std::vector<int> price_;
    std::vector<int> knightOf_;
    std::vector<int> targetOf_;
    std::vector<int> pathCost_;
    std::vector<int> reachedBy_;
    std::vector<int> order_;
    /// Rows of bits by target: the targets that its knight likes as well, and all that a chain of those leads to.
    std::vector<std::uint64_t> equals_;
    std::vector<std::uint64_t> chains_;
};

} // namespace chessplan::swapping
