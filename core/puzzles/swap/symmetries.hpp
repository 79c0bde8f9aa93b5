#pragma once

#include "core/puzzles/swap/region.hpp"

namespace chessplan::swapping {

/// A turn or reflection of a region, perhaps with a trade of colours, that leaves its start and its goal as they are.
struct Symmetry {
    /// By vertex.
    std::vector<int> images;
    bool tradesColours = false;
};

/// All but the identity. Empty for a large region, where a search gains nothing from them.
std::vector<Symmetry> symmetriesOf(const Region& region);

} // namespace chessplan::swapping
