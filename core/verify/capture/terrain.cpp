#include "core/verify/capture/terrain.hpp"

#include <utility>

namespace chessplan::verify::capture {

std::map<Item, Squares> Region::piecesByType() const {
    std::map<Item, Squares> squares;
    std::ranges::for_each(pieces, [&](const Piece& piece) { squares[piece.type].push_back(piece.square); });
    return squares;
}

Terrain::Terrain(Claim& checked) : claim(checked), isWall(claim.size.area()) {
    std::ranges::transform(claim.board.items(), isWall.begin(), [](Item item) { return item == Item::Wall; });
}

Squares Terrain::movesFrom(Item type, int from, const std::function<bool(int)>& stops) const {
    const Size size = claim.size;
    const auto isClear = [&](Square over) { return !isWall[size.index(over)] && !(stops && stops(size.index(over))); };
    Squares ends;
    claim.board.movesOf(type).forEachMove(size.square(from), size, isClear,
                                          [&](Square to) { ends.push_back(size.index(to)); });
    claim.spend(ends.size() + 1);
    std::erase_if(ends, [&](int square) { return isWall[square]; });
    return ends;
}

// `indexOf` gives -1 for a square that is closed.
void Terrain::grow(Wave& wave, Item type, const Squares& from, Number enough, const auto& indexOf) {
    constexpr std::size_t kLeastReached = 50; // So that the corners of an open board count.
    wave.moves.resize(claim.size.area(), kFar);
    std::ranges::for_each(wave.reached, [&](int square) { wave.moves[square] = kFar; });
    wave.reached.clear();
    const auto reach = [&](int square, int moves) {
        if (square >= 0 && wave.moves[square] == kFar) {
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
        std::ranges::for_each(moves.leaps(), [&](Step step) { reach(indexOf(start + step), here + 1); });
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

Layer::Layer(Terrain& terrain, Item piece, const Squares& pieces, const Squares& pawns, Number nearby)
    : type(piece), terrain_(terrain), pawns_(pawns), nearby_(nearby) {
    Squares nodes = pawns;
    nodes.insert(nodes.end(), pieces.begin(), pieces.end());
    std::ranges::transform(nodes, std::back_inserter(fromNode), [&](int square) { return &addRow(square); });
    // Nodes that are joined get the same piece for their owner. A search that ends early could not tell.
    std::vector<int> ownerOf(nodes.size(), -1);
    for (int owner = static_cast<int>(pawns.size()); owner < std::ssize(nodes); ++owner) {
        if (ownerOf[owner] < 0) {
            terrain.claim.spend(nodes.size());
            terrain.spread(type, {nodes[owner]});
            for (std::size_t node = 0; node < nodes.size(); ++node) {
                ownerOf[node] = terrain.leastMoves(type, nodes[owner], nodes[node]) < kFar ? owner : ownerOf[node];
            }
        }
    }
    for (std::size_t pawn = 0; pawn < pawns.size(); ++pawn) {
        if (ownerOf[pawn] < 0) {
            continue;
        }
        terrain.claim.spend(nodes.size());
        terrain.spread(type, {pawns[pawn]}, nearby);
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            int& moves = (*fromNode[node])[pawn];
            moves = ownerOf[node] == ownerOf[pawn] ? terrain.leastMoves(type, pawns[pawn], nodes[node]) : kFar;
            if (node < pawn) { // Moves can be taken back, so the search from either end gives a bound.
                moves = (*fromNode[pawn])[node] = std::max(moves, (*fromNode[pawn])[node]);
            }
        }
    }
}

Row& Layer::addRow(int square) {
    const std::size_t bytes = sizeof(int) * pawns_.size() + 150;
    terrain_.claim.spend(pawns_.size() + 1);
    terrain_.claim.hold(bytes);
    held_.emplace_back(terrain_.claim.budget, bytes);
    return rows_[square] = Row(pawns_.size(), kFar);
}

const Row& Layer::from(int square) {
    if (!rows_.contains(square)) {
        terrain_.spread(type, {square}, nearby_);
        std::ranges::transform(pawns_, addRow(square).begin(),
                               [&](int pawn) { return terrain_.leastMoves(type, square, pawn); });
    }
    return rows_[square];
}

} // namespace chessplan::verify::capture
