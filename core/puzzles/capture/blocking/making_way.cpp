// Lets one other piece move for free, with only the blocker in its way, and counts the blocker's moves until every pawn
// has been within reach. Which piece it is matters only by its type, so one search serves all pieces of a type.
#include "core/puzzles/capture/blocking/making_way.hpp"

#include <map>
#include <ranges>

namespace chessplan::capture {
namespace {

/// After this many searches, the count so far will do.
constexpr int kMostSpreads = 48;

/// A bit for each layer.
using TypeSet = std::uint16_t;
static_assert(kItemTypes.size() - 3 + PieceSet::kMostInvented <= 16);
/// By cell: the types of which a piece may be there.
using Presence = std::vector<TypeSet>;

TypeSet bitOf(Item type, std::span<const Item> types) {
    return static_cast<TypeSet>(1 << (std::ranges::find(types, type) - types.begin()));
}

void spread(const Instance& instance, int blockedCell, Presence& presence, Budget& budget) {
    presence[blockedCell] = 0;
    WallGrid grid = instance.grid;
    grid.addWall(blockedCell);
    GridBfs bfs(grid);
    const std::vector<Item> types = instance.types();
    for (const Item type : types) {
        const TypeSet bit = bitOf(type, types);
        std::vector<int> cells;
        std::ranges::copy_if(std::views::iota(0, grid.cellCount()), std::back_inserter(cells),
                             [&](int cell) { return (presence[cell] & bit) != 0; });
        bfs.start(type, cells);
        for (Budget whole; budget.spend(8 * bfs.ring().size()) && bfs.grow(whole);) {
            std::ranges::for_each(bfs.ring(), [&](int cell) { presence[cell] |= bit; });
        }
    }
}

} // namespace

int movesToMakeWay(const Instance& instance, int blocker, Budget& budget) {
    const WallGrid& grid = instance.grid;
    const std::vector<Item> types = instance.types();
    Presence start(grid.cellCount());
    for (const Instance::Piece& piece : instance.pieces) {
        start[piece.cell] = bitOf(piece.type, types);
    }
    std::vector<int> pawnsLeft = instance.pawns;
    // By the blocker's cell after this many moves.
    std::map<int, Presence> level{{instance.pieces[blocker].cell, std::move(start)}};
    int spreads = 0;
    for (int moves = 0;; ++moves) {
        std::map<int, Presence> nextLevel;
        for (auto& [cell, presence] : level) {
            if (++spreads > kMostSpreads || !budget.spend(instance.scanWork()) ||
                !budget.fits((level.size() + nextLevel.size() + 24) * presence.size() * sizeof(TypeSet))) {
                return moves;
            }
            spread(instance, cell, presence, budget);
            std::erase_if(pawnsLeft, [&there = presence](int pawn) { return there[pawn] != 0; });
            if (pawnsLeft.empty()) {
                return moves;
            }
            for (const int offset : grid.offsetsOf(instance.pieces[blocker].type)) {
                if (!grid.isWall(cell + offset)) {
                    Presence& next = nextLevel.try_emplace(cell + offset, presence.size()).first->second;
                    std::ranges::transform(next, presence, next.begin(), std::bit_or<TypeSet>());
                }
            }
        }
        if (nextLevel.empty()) {
            return moves + 1;
        }
        level = std::move(nextLevel);
    }
}

} // namespace chessplan::capture
