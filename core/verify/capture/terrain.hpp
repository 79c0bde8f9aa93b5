#pragma once

#include "core/verify/claim.hpp"

#include <map>

namespace chessplan::verify::capture {

/// The distance to what cannot be reached.
constexpr int kFar = 1 << 26;
/// Distances, by pawn. None is above the truth.
using Row = std::vector<int>;

/// A layer is a type of piece. With `idle` above 0 the piece does move, and so often if others land on every pawn.
struct Piece {
    int square = 0;
    int layer = 0;
    int idle = 0;
};

/// Some of the pieces and pawns, alone among the walls. That is never harder for them than the real board.
struct Region {
    std::vector<Piece> pieces;
    Squares pawns;
    /// By layer.
    std::vector<Item> types;
};

/// The walls, with the pieces that are known to stay, and breadth-first searches among them.
class Terrain {
public:
    explicit Terrain(Claim& checked);

    Claim& claim;
    std::vector<char> isWall;

    /// A slide also stops where `stops(square)`.
    void forEachMove(Item type, int from, const auto& stops, const auto& visit) const {
        const Size size = claim.size;
        const auto isClear = [&](Square over) { return !isWall[size.index(over)] && !stops(size.index(over)); };
        claim.board.movesOf(type).forEachMove(size.square(from), size, isClear, [&](Square to) {
            if (claim.spend(1); !isWall[size.index(to)]) {
                visit(size.index(to));
            }
        });
    }
    void forEachMove(Item type, int from, const auto& visit) const {
        const auto never = [](int /*square*/) { return false; };
        forEachMove(type, from, never, visit);
    }
    /// The squares reached, until the next search. It may end early, once it has met `enough` pawns.
    const Squares& spread(Item type, const Squares& from, Number enough = kNever);
    /// After spread() from one square.
    int leastMoves(Item type, int from, int to);

private:
    struct Wave {
        std::vector<int> moves;
        Squares reached;
        /// What it has not reached is at least this far.
        int beyond = kFar;
    };
    void grow(Wave& wave, Item type, const Squares& from, Number enough, const auto& indexOf);

    Wave wave_;
    /// From a1, on an empty board that is mirrored in its first file and rank. Any real way fits on it.
    std::map<Item, Wave> openWaves_;
};

/// A region's distances, with pieces and pawns in nobody's way.
class Distances {
public:
    /// `nearby` has, by layer, the number of pawns after which a search may end.
    Distances(Terrain& terrain, const Region& region, const Json& nearby);
    const Row& from(int layer, int square);

    /// By layer and pawn.
    std::vector<std::vector<Row>> between;

private:
    Terrain& terrain_;
    const Region& region_;
    std::vector<Number> enough_;
    std::vector<std::map<int, Row>> rows_;
    Budget::Reservation table_;
};

} // namespace chessplan::verify::capture
