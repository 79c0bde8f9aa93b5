#pragma once

#include "core/solve/kind.hpp"

namespace chessplan {

/// Every kind, in the order of the window's menu. The first is the main one.
std::span<const PuzzleKind> allKinds();
/// Null when there is no such kind.
const PuzzleKind* findKind(std::string_view id);
/// Throws std::invalid_argument when the puzzle names no kind.
const PuzzleKind& kindOf(const Puzzle& puzzle);

} // namespace chessplan
