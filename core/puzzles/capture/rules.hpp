#pragma once

#include "core/kind/kind_list.hpp"

namespace chessplan::capture {

/// The table of distances grows with the square of this.
constexpr int kMaxPawns = 10'000;

} // namespace chessplan::capture
