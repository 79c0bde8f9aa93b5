#pragma once

#include "core/kind/story.hpp"

namespace chessplan::game {

/// Labels wins and losses backward, one square at each step, until it comes to the knight's.
bool tellMethod(Story& story, Budget& budget);

} // namespace chessplan::game
