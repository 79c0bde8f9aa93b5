#pragma once

#include "core/verify/claim.hpp"

#include <deque>
#include <functional>
#include <map>

namespace chessplan::verify::capture {

/// The distance to what cannot be reached.
constexpr int kFar = 1 << 26;
/// Distances, by pawn. None is above the truth.
using Row = std::vector<int>;

struct Piece {
    int square = 0;
    Item type = Item::Empty;
    /// If above 0 the piece does move, and so often if others land on every pawn.
    int idle = 0;
    bool mayCapture = true;
};

/// Some of the pieces and pawns, alone among the walls. That is never harder for them than the real board.
struct Region {
    std::vector<Piece> pieces;
    Squares pawns;

    [[nodiscard]] std::map<Item, Squares> piecesByType() const;
};

/// The walls, with the pieces that are known to stay, and breadth-first searches among them.
class Terrain {
public:
    explicit Terrain(Claim& checked);

    Claim& claim;
    std::vector<char> isWall;

    /// A slide also ends where `stops(square)`.
    [[nodiscard]] Squares movesFrom(Item type, int from, const std::function<bool(int)>& stops = {}) const;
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

/// The distances to a region's pawns for one type of piece, with only walls in the way.
class Layer {
public:
    /// A search may end after `nearby` pawns.
    Layer(Terrain& terrain, Item piece, const Squares& pieces, const Squares& pawns, Number nearby);

    const Item type;
    /// From each pawn, and then from each piece.
    std::vector<Row*> fromNode;
    const Row& from(int square);

private:
    Row& addRow(int square);

    Terrain& terrain_;
    const Squares& pawns_;
    Number nearby_;
    std::map<int, Row> rows_;
    std::deque<Budget::Reservation> held_;
};

} // namespace chessplan::verify::capture
