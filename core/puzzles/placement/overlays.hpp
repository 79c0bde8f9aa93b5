#pragma once

#include "core/kind/story.hpp"

namespace chessplan::placement {

/// The solution's moves may be any legal placings.
std::vector<OverlaySpec> overlays();
/// Augmenting paths where the attacks are bipartite, and backtracking elsewhere.
bool tellMethod(Story& story, Budget& budget);
void tellProof(Story& story, Budget& budget);

} // namespace chessplan::placement
