#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace chessplan::capture {

/// The distance to what cannot be reached. Every real distance is far below it.
constexpr int kFar = 1 << 26;
/// The cost of what cannot be done. Every real plan is far shorter.
constexpr std::int64_t kEndless = std::int64_t{1} << 37;

/// For each piece, the pawns that it captures, in order.
using Routes = std::vector<std::vector<int>>;

/// The puzzle relaxed: pieces pass through each other, so only distances matter. No legal plan beats its optimum.
/// Its nodes are the pawns, then the pieces. A layer is a type of piece, with distances of its own.
struct Problem {
    struct Piece {
        int layer = 0;
        /// What it costs to capture nothing: 0, unless it is known to move anyway.
        int idleCost = 0;
    };

    int pawnCount = 0;
    int layerCount = 1;
    std::vector<Piece> pieces;
    /// By layer, a row for each node with the distance to each pawn. It is symmetric among the pawns, and kFar
    /// throughout for a piece of another layer and for a pawn that no piece of this layer reaches. An edge is at
    /// least 1. Whoever reaches a pawn reaches all that it does, but a detour may be shorter than the edge.
    std::vector<std::vector<int>> distances = std::vector<std::vector<int>>(layerCount);

    [[nodiscard]] int pieceCount() const { return static_cast<int>(pieces.size()); }
    [[nodiscard]] int nodeCount() const { return pawnCount + pieceCount(); }
    /// One more node, at which every route is thought to end.
    [[nodiscard]] int sink() const { return nodeCount(); }
    [[nodiscard]] const int* row(int layer, int node) const {
        return distances[layer].data() + static_cast<std::size_t>(node) * pawnCount;
    }
    [[nodiscard]] int* row(int layer, int node) {
        return distances[layer].data() + static_cast<std::size_t>(node) * pawnCount;
    }
    [[nodiscard]] int moves(int layer, int node, int pawn) const { return row(layer, node)[pawn]; }
    [[nodiscard]] bool reaches(int layer, int pawn) const { return moves(layer, pawn, pawn) == 0; }
    [[nodiscard]] int layersReaching(int pawn) const;
    [[nodiscard]] std::size_t bytes() const {
        return sizeof(int) * layerCount * static_cast<std::size_t>(nodeCount()) * pawnCount;
    }
    /// With the lists that a search builds for each node.
    [[nodiscard]] std::size_t workingBytes() const { return bytes() + std::size_t{2000} * nodeCount(); }

    /// After pieces' rows were set to kFar: does the same for the pawns that their layers no longer reach.
    void markUnreachedPawns();
    /// Whether the pieces' rows are as promised above, and agree with reaches().
    [[nodiscard]] bool isConsistent() const;
    /// Whether every pawn is reached in some layer.
    [[nodiscard]] bool isSolvable() const;
    /// Whether there is one piece, and an edge is odd just when its ends' distances from that differ by an odd number.
    [[nodiscard]] bool alternatesColours() const;
    /// kEndless if an edge cannot be made.
    [[nodiscard]] std::int64_t costOf(const Routes& routes) const;
};

/// An edge that a route may take, in either direction, between a lower and a higher node.
struct Edge {
    int low = 0;
    int high = 0;
    int layer = 0;
};

} // namespace chessplan::capture
