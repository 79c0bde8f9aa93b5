#include "core/verify/capture/terrain.hpp"

#include <utility>

namespace chessplan::verify::capture {
namespace {

/// No search ends with fewer squares, so that the corners of an open board count.
constexpr std::size_t kLeastReached = 50;

std::size_t tableBytes(const Claim& claim, const Region& region) {
    const std::size_t rows = region.types.size() * region.pawns.size() + region.pieces.size();
    const std::size_t bytes = rows * (sizeof(int) * region.pawns.size() + 100);
    claim.hold(bytes);
    return bytes;
}

/// For each square that holds something and that the layer's pieces get to: one of them, the same for all that are
/// joined. A search that ends early cannot tell what is out of reach.
std::map<int, int> ownersIn(Terrain& terrain, const Region& region, int layer) {
    std::map<int, int> owners;
    for (const Piece& piece : region.pieces) {
        if (piece.layer == layer && !owners.contains(piece.square)) {
            for (const int square : terrain.spread(region.types[layer], {piece.square})) {
                if (terrain.claim.at(square) != Item::Empty) {
                    owners[square] = piece.square;
                }
            }
        }
    }
    return owners;
}

} // namespace

Terrain::Terrain(Claim& checked) : claim(checked), isWall(claim.size.area()) {
    std::ranges::transform(claim.board.items(), isWall.begin(), [](Item item) { return item == Item::Wall; });
}

// `indexOf` gives -1 for a square that is closed.
void Terrain::grow(Wave& wave, Item type, const Squares& from, Number enough, const auto& indexOf) {
    wave.moves.resize(claim.size.area(), kFar);
    std::ranges::for_each(wave.reached, [&](int square) { wave.moves[square] = kFar; });
    wave.reached.clear();
    const auto reach = [&](int square, int moves) {
        if (wave.moves[square] == kFar) {
            wave.moves[square] = moves;
            wave.reached.push_back(square);
            enough -= moves > 0 && claim.at(square) == Item::Pawn ? 1 : 0;
        }
    };
    std::ranges::for_each(from, [&](int square) { reach(square, 0); });
    const MoveSet& moves = claim.board.movesOf(type);
    wave.beyond = 1;
    for (std::size_t next = 0; next < wave.reached.size(); ++next) {
        const int here = wave.moves[wave.reached[next]];
        const bool startsRing = std::exchange(wave.beyond, here + 1) == here;
        if (startsRing && enough <= 0 && wave.reached.size() >= kLeastReached) {
            return;
        }
        claim.spend(moves.steps().size());
        const Square start = claim.size.square(wave.reached[next]);
        for (const Step step : moves.leaps()) {
            if (const int to = indexOf(start + step); to >= 0) {
                reach(to, here + 1);
            }
        }
        for (const Step step : moves.slides()) {
            // A square that is no further away than this one slides on by itself.
            for (Square to = start + step; indexOf(to) >= 0 && wave.moves[indexOf(to)] > here; to = to + step) {
                reach(indexOf(to), here + 1);
            }
        }
    }
    wave.beyond = kFar;
}

const Squares& Terrain::spread(Item type, const Squares& from, Number enough) {
    grow(wave_, type, from, enough, [size = claim.size, walls = isWall.data()](Square square) {
        return size.contains(square) && !walls[size.index(square)] ? size.index(square) : -1;
    });
    return wave_.reached;
}

int Terrain::leastMoves(Item type, int from, int to) {
    if (wave_.moves[to] < kFar || wave_.beyond == kFar) {
        return wave_.moves[to];
    }
    const auto mirrored = [size = claim.size](Square square) {
        square = {std::abs(square.file), std::abs(square.rank)};
        return size.contains(square) ? size.index(square) : -1;
    };
    Wave& open = openWaves_[type];
    if (open.reached.empty()) {
        grow(open, type, {0}, kNever, mirrored);
    }
    return std::max(wave_.beyond, open.moves[mirrored(Square{} + (claim.size.square(to) - claim.size.square(from)))]);
}

Distances::Distances(Terrain& terrain, const Region& region, const Json& nearby)
    : between(region.types.size()), terrain_(terrain), region_(region), rows_(region.types.size()),
      table_(terrain.claim.budget, tableBytes(terrain.claim, region)) {
    const Squares& pawns = region.pawns;
    for (int layer = 0; layer < std::ssize(region.types); ++layer) {
        const Item type = region.types[layer];
        enough_.push_back(numberIn(nearby.at(layer), 0, kNever));
        std::map<int, int> owners = ownersIn(terrain, region, layer);
        for (const Piece& piece : region.pieces) {
            if (piece.layer == layer) {
                rows_[layer][piece.square].assign(pawns.size(), kFar);
            }
        }
        Squares pawnOwners;
        std::ranges::transform(pawns, std::back_inserter(pawnOwners),
                               [&](int pawn) { return owners.try_emplace(pawn, -1).first->second; });
        std::vector<Row>& table = between[layer];
        table.assign(pawns.size(), Row(pawns.size(), kFar));
        for (std::size_t pawn = 0; pawn < pawns.size(); ++pawn) {
            if (pawnOwners[pawn] < 0) {
                continue;
            }
            terrain.claim.spend(pawns.size() + region.pieces.size());
            terrain.spread(type, {pawns[pawn]}, enough_[layer]);
            for (std::size_t other = 0; other < pawns.size(); ++other) {
                if (pawnOwners[other] == pawnOwners[pawn]) {
                    // Moves can be taken back, so the search from either end gives a bound.
                    const int moves = terrain.leastMoves(type, pawns[pawn], pawns[other]);
                    table[pawn][other] = table[other][pawn] = std::max(moves, other < pawn ? table[pawn][other] : 0);
                }
            }
            for (auto& [square, row] : rows_[layer]) {
                row[pawn] = owners[square] == pawnOwners[pawn] ? terrain.leastMoves(type, pawns[pawn], square) : kFar;
            }
        }
    }
}

const Row& Distances::from(int layer, int square) {
    const auto [found, isNew] = rows_[layer].try_emplace(square);
    if (isNew) {
        terrain_.claim.hold(rows_.size() * rows_[layer].size() * (sizeof(int) * region_.pawns.size() + 100));
        terrain_.spread(region_.types[layer], {square}, enough_[layer]);
        std::ranges::transform(region_.pawns, std::back_inserter(found->second),
                               [&](int pawn) { return terrain_.leastMoves(region_.types[layer], square, pawn); });
    }
    return found->second;
}

} // namespace chessplan::verify::capture
