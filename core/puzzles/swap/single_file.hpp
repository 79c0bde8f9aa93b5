#pragma once

#include "core/puzzles/swap/component.hpp"

namespace chessplan::swapping {

/// Solves a component that is a path or a ring, where knights keep their order.
///
/// On a path each knight's goal square is thus fixed. On a ring, the goal square of one knight and its number of laps
/// fix all the others, and every such choice is tried: quadratic in the knights. The distances can always be walked
/// with no move wasted, since a knight that blocks another has to go the same way.
class SingleFile {
public:
    /// The line is lineThrough()'s, and findObstacle() found nothing. Not to be used if the budget runs out.
    SingleFile(const Component& component, std::vector<int> line, Budget& budget);

    [[nodiscard]] std::int64_t fewestMoves() const { return fewestMoves_; }
    /// Incomplete if the budget runs out.
    [[nodiscard]] Route route(Budget& budget) const;

private:
    /// Places run on past both ends of the line, once for each lap.
    [[nodiscard]] int vertexAt(int place) const;
    [[nodiscard]] int goalPlace(int knight) const;

    const Component& component_;
    std::vector<int> line_;
    std::vector<int> starts_;
    std::vector<int> goals_;
    /// Knight k goes to goal k + shift_.
    int shift_ = 0;
    std::int64_t fewestMoves_ = std::numeric_limits<std::int64_t>::max();
};

} // namespace chessplan::swapping
