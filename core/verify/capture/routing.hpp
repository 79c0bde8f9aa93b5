#pragma once

#include "core/verify/capture/terrain.hpp"

namespace chessplan::verify::capture {

/// Each piece gets a route, the pawns that it captures in order, and only distances count. No plan beats the cheapest
/// routes. The nodes are the pawns that are left, and then the pieces.
class Routing {
public:
    struct Start {
        int layer = 0;
        /// What an empty route costs.
        int idle = 0;
        /// Null for a piece that captures nothing.
        const Row* distances = nullptr;
    };

    Routing(const Claim& checked, const Distances& distances, std::vector<int> pawnsLeft, std::vector<Start> starts);

    const Claim& claim;
    /// Their numbers in the region.
    const std::vector<int> pawns;
    const std::vector<Start> pieces;
    const int pawnCount = static_cast<int>(pawns.size());
    const int nodeCount = pawnCount + static_cast<int>(pieces.size());
    const int layerCount;

    /// Whether a route of the layer can hold the node.
    [[nodiscard]] bool isIn(int layer, int node) const { return (layersAt_[node] >> layer & 1) != 0; }
    [[nodiscard]] int moves(int layer, int node, int pawn) const {
        if (!isIn(layer, node) || !isIn(layer, pawn)) {
            return kFar;
        }
        const Row* row = node < pawnCount ? &between_[layer][pawns[node]] : pieces[node - pawnCount].distances;
        return row ? (*row)[pawns[pawn]] : kFar;
    }

    /// A lower bound, from the cheapest forest. There is a toll for each node, or none at all.
    [[nodiscard]] Number forestBound(std::vector<Number> tolls = {}) const;
    /// Checks the proof that no routes cost less than `need`.
    void check(const Json& proof, Number need) const;

private:
    [[nodiscard]] Number optimumByTable() const;

    const std::vector<std::vector<Row>>& between_;
    std::vector<unsigned> layersAt_;
};

/// The same, for a tree of cases that are closed by multipliers.
void checkProgram(const Routing& routing, const Json& proof, Number need);
/// Repeats the search of positions which shows that no plan has fewer than `need` moves.
void checkSearch(Terrain& terrain, const Region& region, Distances& distances, const Json& proof, Number need);

} // namespace chessplan::verify::capture
