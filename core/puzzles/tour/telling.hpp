#pragma once

#include "core/kind/story.hpp"

namespace chessplan::tour {

/// Warnsdorff's rule, with backtracking.
bool tellMethod(Story& story, Budget& budget);
void tellProof(Story& story, Budget& budget);

} // namespace chessplan::tour
