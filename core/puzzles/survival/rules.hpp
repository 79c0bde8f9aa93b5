#pragma once

#include "core/kind/kind_list.hpp"

namespace chessplan::survival {

/// The header key that gives K.
constexpr std::string_view kMovesKey = "moves";

} // namespace chessplan::survival
