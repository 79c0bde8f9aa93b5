#pragma once

#include "core/verify/capture/terrain.hpp"

#include <numeric>

namespace chessplan::verify::capture {

/// 0, 1, 2 and so on.
inline std::vector<int> upTo(std::size_t count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

/// Each piece gets a route, the pawns that it captures in order, and only distances count. No plan beats the cheapest
/// routes. The nodes are the pawns that are left, and then the pieces.
class Routing {
public:
    Routing(const Claim& checked, std::deque<Layer>& layers, std::vector<int> pawnsLeft, std::vector<Piece> starts);

    const Claim& claim;
    /// Their places in the region.
    const std::vector<int> pawns;
    const std::vector<Piece> pieces;
    const int pawnCount = static_cast<int>(pawns.size());
    const int nodeCount = pawnCount + static_cast<int>(pieces.size());
    const int layerCount;
    /// By piece.
    std::vector<int> layerOf;

    /// Far unless a route of the layer can hold both.
    [[nodiscard]] int moves(int layer, int node, int pawn) const {
        const Row* row = rows_[layer * nodeCount + node];
        return row && rows_[layer * nodeCount + pawn] ? (*row)[pawns[pawn]] : kFar;
    }
    /// A lower bound, from the cheapest forest. Missing tolls are 0.
    [[nodiscard]] Number forestBound(std::vector<Number> tolls = {}) const;
    /// Checks the proof that no routes cost less than `need`.
    void check(const Json& proof, Number need) const;

private:
    [[nodiscard]] Number optimumByTable() const;

    /// By layer and node. Null where the node has no part in the layer's captures.
    std::vector<const Row*> rows_;
};

/// The same, for a tree of cases that are closed by multipliers.
void checkProgram(const Routing& routing, const Json& proof, Number need);
/// Repeats the search of positions which shows that no plan has fewer than `need` moves.
void checkSearch(Terrain& terrain, const Region& region, std::deque<Layer>& layers, const Json& proof, Number need);

} // namespace chessplan::verify::capture
