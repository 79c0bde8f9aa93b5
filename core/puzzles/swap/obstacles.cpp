#include "core/puzzles/swap/obstacles.hpp"

namespace chessplan::swapping {
namespace {

/// The knights' colours along the line, as W and B.
std::string coloursAlong(std::span<const int> line, const Arrangement& arrangement) {
    std::string colours;
    for (const int vertex : line) {
        if (arrangement[vertex] != Item::Empty) {
            colours += arrangement[vertex] == Item::Knight ? 'W' : 'B';
        }
    }
    return colours;
}

} // namespace

Proof findUnequalCounts(const Board& start, const Board& goal) {
    for (const Item colour : kColours) {
        if (start.count(colour) != goal.count(colour)) {
            const Board& fuller = start.count(colour) > goal.count(colour) ? start : goal;
            return UnequalCounts{{colour, start.count(colour), goal.count(colour)}, fuller.squaresOf(colour)};
        }
    }
    return {};
}

Proof findObstacle(const Component& component, Budget& budget) {
    budget.spend(component.size());
    for (const Item colour : kColours) {
        const Counts counts{colour, std::ranges::count(component.start, colour),
                            std::ranges::count(component.goal, colour)};
        if (counts.present != counts.wanted) {
            return SealedRegion{counts, component.squares};
        }
    }
    if (std::ranges::count(component.start, Item::Empty) == 0) {
        return NoEmptySquare{component.squares};
    }
    if (const std::vector<int> line = lineThrough(component); !line.empty()) {
        const bool isRing = component.degree(line.front()) == 2;
        const std::string present = coloursAlong(line, component.start);
        const std::string wanted = coloursAlong(line, component.goal);
        if ((isRing ? present + present : present).find(wanted) == std::string::npos) {
            return OrderInvariant{isRing, component.squares[line.front()], present, wanted, component.squares};
        }
    }
    return findBottleneck(component, budget);
}

} // namespace chessplan::swapping
