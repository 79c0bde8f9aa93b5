#pragma once

#include "core/kind/kind_list.hpp"

namespace chessplan::game {

inline constexpr std::array<Step, 4> kSteps{{{-2, 1}, {-2, -1}, {1, 2}, {-1, 2}}};

} // namespace chessplan::game
