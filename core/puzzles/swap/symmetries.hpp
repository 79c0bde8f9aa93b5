#pragma once

#include "core/puzzles/swap/component.hpp"

namespace chessplan::swapping {

/// A turn or reflection of a component, perhaps with a trade of colours, that keeps both its start and its goal.
struct Symmetry {
    /// By vertex.
    std::vector<int> images;
    bool tradesColours = false;
};

/// All but the identity. Empty for a large component, where a search gains nothing from them.
std::vector<Symmetry> symmetriesOf(const Component& component);

} // namespace chessplan::swapping
