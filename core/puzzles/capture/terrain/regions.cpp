#include "core/puzzles/capture/terrain/regions.hpp"

#include "core/graph/disjoint_sets.hpp"

namespace chessplan::capture {
namespace {

constexpr int kNoOwner = -1;

/// Turns the stuck pieces into walls, and returns their squares.
std::vector<Square> wallInStuckPieces(Instance& instance, Budget& budget) {
    // The type of the piece on each cell, for as long as it is not known to be able to move.
    std::vector<Item> doubtful(instance.grid.cellCount(), Item::Empty);
    for (const Instance::Piece& piece : instance.pieces) {
        doubtful[piece.cell] = piece.type;
    }
    std::vector<int> freed;
    for (const Instance::Piece& piece : instance.pieces) {
        const auto isFree = [&](int offset) {
            return !instance.grid.isWall(piece.cell + offset) && doubtful[piece.cell + offset] == Item::Empty;
        };
        if (doubtful[piece.cell] != Item::Empty && budget.spend(8) &&
            std::ranges::any_of(instance.grid.offsetsOf(piece.type), isFree)) {
            doubtful[piece.cell] = Item::Empty;
            freed.push_back(piece.cell);
        }
    }
    const std::vector<Item> types = instance.types();
    for (std::size_t next = 0; next < freed.size() && budget.spend(16); ++next) {
        for (const Item type : types) {
            for (const int offset : instance.grid.offsetsOf(type)) {
                if (const int cell = freed[next] + offset; doubtful[cell] == type) {
                    doubtful[cell] = Item::Empty;
                    freed.push_back(cell);
                }
            }
        }
    }
    std::vector<Square> stuck;
    if (budget.spend()) {
        std::erase_if(instance.pieces, [&](const Instance::Piece& piece) {
            if (doubtful[piece.cell] != Item::Empty) {
                instance.grid.addWall(piece.cell);
                stuck.push_back(instance.grid.squareOf(piece.cell));
            }
            return doubtful[piece.cell] != Item::Empty;
        });
    }
    return stuck;
}

/// Gives each cell a piece that reaches it, and joins the pieces that reach the same cell.
std::vector<int> findOwners(const Instance& instance, DisjointSets& sets, Budget& budget) {
    std::vector<int> owners(instance.grid.cellCount(), kNoOwner);
    GridBfs bfs(instance.grid);
    for (const Item type : instance.types()) {
        std::vector<char> isReached(instance.grid.cellCount());
        for (int piece = 0; piece < std::ssize(instance.pieces); ++piece) {
            if (instance.pieces[piece].type != type || !budget.spend(2) || isReached[instance.pieces[piece].cell]) {
                continue;
            }
            bfs.start(type, instance.pieces[piece].cell);
            do {
                for (const int cell : bfs.ring()) {
                    isReached[cell] = 1;
                    if (owners[cell] != kNoOwner) {
                        sets.join(piece, owners[cell]);
                    }
                    owners[cell] = piece;
                }
            } while (bfs.grow(budget));
        }
    }
    return owners;
}

Region wholeOf(const Instance& instance) {
    const WallGrid& grid = instance.grid;
    Region region{.low = {}, .high = {grid.size().width - 1, grid.size().height - 1}};
    region.pieces = instance.starts();
    region.pawns.resize(instance.pawns.size());
    std::ranges::transform(instance.pawns, region.pawns.begin(), [&](int cell) { return grid.squareOf(cell); });
    return region;
}

} // namespace

std::optional<Partition> partition(const Board& board, Budget& budget) {
    Instance instance(board);
    const auto goesEverywhere = [&](Item type) { return instance.formulaFor(type).isExact(); };
    if (!instance.pieces.empty() && std::ranges::all_of(instance.types(), goesEverywhere)) {
        return Partition{.regions = {wholeOf(instance)}};
    }
    Partition result{.stuckPieces = wallInStuckPieces(instance, budget)};
    DisjointSets sets(static_cast<int>(instance.pieces.size()));
    const std::vector<int> owners = findOwners(instance, sets, budget);
    if (!budget.spend()) {
        return std::nullopt;
    }
    std::vector<int> regionsBySet(instance.pieces.size(), -1);
    for (const int cell : instance.pawns) {
        if (owners[cell] == kNoOwner) {
            result.unreachablePawns.push_back(instance.grid.squareOf(cell));
        } else if (int& region = regionsBySet[sets.find(owners[cell])]; region < 0) {
            region = static_cast<int>(result.regions.size());
            result.regions.emplace_back();
        }
    }
    for (int rank = 0; rank < board.size().height; ++rank) {
        if (!budget.spend(board.size().width)) {
            return std::nullopt;
        }
        for (int file = 0; file < board.size().width; ++file) {
            const int owner = owners[instance.grid.cellOf({file, rank})];
            if (const int index = owner == kNoOwner ? -1 : regionsBySet[sets.find(owner)]; index >= 0) {
                Region& region = result.regions[index];
                region.low = {std::min(region.low.file, file), std::min(region.low.rank, rank)};
                region.high = {std::max(region.high.file, file), rank};
                if (const Item item = board.at({file, rank}); item != Item::Empty) {
                    (item == Item::Pawn ? region.pawns : region.pieces).push_back({file, rank});
                }
            }
        }
    }
    std::ranges::stable_sort(result.regions, {}, [](const Region& region) { return region.pawns.size(); });
    return result;
}

Instance instanceOf(const Board& board, const Region& region) {
    const Step span = region.high - region.low;
    Board part({span.files + 1, span.ranks + 1}, board.pieceSet());
    // What stands here and is not this region's is stuck or out of its reach, so it may as well be a wall.
    for (int rank = 0; rank <= span.ranks; ++rank) {
        for (int file = 0; file <= span.files; ++file) {
            if (board.at(region.toBoard({file, rank})) != Item::Empty) {
                part.put({file, rank}, Item::Wall);
            }
        }
    }
    for (const std::vector<Square>* squares : {&region.pieces, &region.pawns}) {
        for (const Square square : *squares) {
            part.put(Square{} + (square - region.low), board.at(square));
        }
    }
    return Instance(part);
}

} // namespace chessplan::capture
