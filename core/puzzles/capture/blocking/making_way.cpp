// Lets one other piece move for free, with only the blocker in its way, and counts the blocker's moves until every pawn
// has been within reach. Which piece it is matters only by its type, so one search serves all pieces of a type.
#include "core/puzzles/capture/blocking/making_way.hpp"

#include <map>

namespace chessplan::capture {
namespace {

/// After this many searches, the count so far will do.
constexpr int kMostSpreads = 48;

/// By cell: bit 0 if a king may be there, and bit 1 if a knight may.
using Presence = std::vector<std::uint8_t>;

constexpr std::uint8_t bitOf(Item type) {
    return type == Item::King ? 1 : 2;
}

void spread(const Grid& grid, int blockedCell, Presence& presence, Budget& budget) {
    presence[blockedCell] = 0;
    std::vector<int> waiting;
    for (const Item type : {Item::King, Item::Knight}) {
        for (int cell = 0; cell < grid.cellCount(); ++cell) {
            if ((presence[cell] & bitOf(type)) != 0) {
                waiting.push_back(cell);
            }
        }
        while (!waiting.empty() && budget.spend(8)) {
            const int cell = waiting.back();
            waiting.pop_back();
            for (const int offset : grid.offsetsOf(type)) {
                if (const int next = cell + offset;
                    (presence[next] & bitOf(type)) == 0 && !grid.isWall(next) && next != blockedCell) {
                    presence[next] |= bitOf(type);
                    waiting.push_back(next);
                }
            }
        }
    }
}

} // namespace

int movesToMakeWay(const Scene& scene, int blocker, Budget& budget) {
    const Grid& grid = scene.grid;
    Presence start(grid.cellCount());
    for (const Scene::Piece& piece : scene.pieces) {
        start[piece.cell] = bitOf(piece.type);
    }
    std::vector<int> pawnsLeft = scene.pawns;
    // By the blocker's cell after this many moves.
    std::map<int, Presence> level{{scene.pieces[blocker].cell, std::move(start)}};
    int spreads = 0;
    for (int moves = 0;; ++moves) {
        std::map<int, Presence> nextLevel;
        for (auto& [cell, presence] : level) {
            if (++spreads > kMostSpreads || !budget.spend(grid.cellCount()) ||
                !budget.fits((level.size() + nextLevel.size() + 16) * presence.size())) {
                return moves;
            }
            spread(grid, cell, presence, budget);
            std::erase_if(pawnsLeft, [&there = presence](int pawn) { return there[pawn] != 0; });
            if (pawnsLeft.empty()) {
                return moves;
            }
            for (const int offset : grid.offsetsOf(scene.pieces[blocker].type)) {
                if (!grid.isWall(cell + offset)) {
                    Presence& next = nextLevel.try_emplace(cell + offset, presence.size()).first->second;
                    std::ranges::transform(next, presence, next.begin(), std::bit_or<std::uint8_t>());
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
