#include "core/puzzles/tour/colouring.hpp"

#include "core/graph/bfs.hpp"

namespace chessplan::tour {

Colouring::Colouring(const TourProblem& problem, Budget& budget)
    : size_(problem.board.size()), isChess_(problem.moves().changesColour()) {
    if (isChess_) {
        return;
    }
    std::vector<std::uint8_t> isWall(size_.area());
    std::ranges::transform(problem.board.items(), isWall.begin(), [](Item item) { return item == Item::Wall; });
    const auto first = static_cast<int>(std::ranges::find(isWall, 0) - isWall.begin());
    Bfs bfs(std::move(isWall));
    const std::span<const Step> steps = problem.moves().steps();
    bool hasOddCycle = false;
    const auto forEachNeighbour = [&](int index, const auto& visit) {
        const Square from = size_.square(index);
        for (const Step step : steps) {
            if (const Square to = from + step; size_.contains(to)) {
                hasOddCycle = hasOddCycle || bfs.distanceTo(size_.index(to)) == bfs.radius();
                visit(size_.index(to));
            }
        }
    };
    bfs.start(first);
    while (!hasOddCycle && budget.spend(steps.size() * bfs.ring().size()) && bfs.grow(forEachNeighbour, budget)) {
    }
    if (!hasOddCycle && budget.spend() && std::ssize(bfs.reached()) == problem.board.openCount()) {
        isDark_.resize(size_.area());
        for (const int index : bfs.reached()) {
            isDark_[index] = bfs.distanceTo(index) % 2 == 0;
        }
    }
}

} // namespace chessplan::tour
