#include "core/puzzles/swap/obstacles.hpp"

#include "core/base/text.hpp"
#include "core/puzzles/swap/bottlenecks.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace chessplan::swapping {
namespace {

std::string knightsOf(std::int64_t count, Item colour) {
    return counted(count, colour == Item::Knight ? "white knight" : "black knight");
}

std::optional<Reason> findSealedRegion(const Region& region) {
    for (const Item colour : kColours) {
        const std::int64_t present = std::ranges::count(region.start, colour);
        const std::int64_t wanted = std::ranges::count(region.goal, colour);
        if (present == wanted) {
            continue;
        }
        const std::string first = nameOf(region.squares.front());
        if (region.size() == 1) {
            return Reason{fmt::format("No knight can enter or leave {}.", first),
                          fmt::format("Every knight move from {} ends on a wall or off the board, so what stands "
                                      "there never changes. The goal needs it to change.",
                                      first),
                          region.squares};
        }
        return Reason{fmt::format("The region around {} is sealed off with the wrong knights in it.", first),
                      fmt::format("No knight move joins these {} to the rest of the board. They hold {}, and always "
                                  "will, but the goal puts {} there.",
                                  counted(region.size(), "square"), knightsOf(present, colour), grouped(wanted)),
                      region.squares};
    }
    return std::nullopt;
}

std::optional<Reason> findFullRegion(const Region& region) {
    if (std::ranges::find(region.start, Item::Empty) != region.start.end()) {
        return std::nullopt;
    }
    return Reason{"The knights have no empty square to move to.",
                  fmt::format("A knight stands on each of these {}, and no knight move leads out of them. None of "
                              "these knights can ever move, yet the goal needs them to.",
                              counted(region.size(), "square")),
                  region.squares};
}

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

std::optional<Reason> findWrongOrder(const Region& region) {
    const std::vector<int> line = lineThrough(region);
    if (line.empty()) {
        return std::nullopt;
    }
    const bool isRing = region.degree(line.front()) == 2;
    const std::string present = coloursAlong(line, region.start);
    const std::string wanted = coloursAlong(line, region.goal);
    if ((isRing ? present + present : present).find(wanted) != std::string::npos) {
        return std::nullopt;
    }
    constexpr std::size_t kLongestSpelledOut = 16;
    const std::string orders =
        present.size() > kLongestSpelledOut
            ? "The goal has the colours in another order"
            : fmt::format("From {} the colours run {} (W is white, B is black), and the goal has {}",
                          nameOf(region.squares[line.front()]), fmt::join(present, " "), fmt::join(wanted, " "));
    const std::string_view shape = isRing ? "ring" : "corridor";
    return Reason{fmt::format("Knights cannot pass each other in a {}.", shape),
                  fmt::format("Joined by knight moves, these {} form a single {} with no side exit, so the knights "
                              "keep their order. {}{}.",
                              counted(region.size(), "square"), shape, orders,
                              isRing ? ", which no turn of the ring gives" : ""),
                  region.squares};
}

} // namespace

std::optional<Reason> findUnequalCounts(const Board& start, const Board& goal) {
    for (const Item colour : kColours) {
        if (start.count(colour) != goal.count(colour)) {
            const Board& fuller = start.count(colour) > goal.count(colour) ? start : goal;
            return Reason{fmt::format("The board has {}, and the goal has {}.", knightsOf(start.count(colour), colour),
                                      grouped(goal.count(colour))),
                          "A move never adds a knight, removes one or changes its colour.", fuller.squaresOf(colour)};
        }
    }
    return std::nullopt;
}

std::optional<Reason> findObstacle(const Region& region, Budget& budget) {
    budget.spend(region.size());
    for (const auto find : {findSealedRegion, findFullRegion, findWrongOrder}) {
        if (std::optional<Reason> reason = find(region)) {
            return reason;
        }
    }
    return findBottleneck(region, budget);
}

} // namespace chessplan::swapping
