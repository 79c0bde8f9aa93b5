#pragma once

#include "core/board/puzzle.hpp"

// Input that has a clear reading, and yet may well have been meant otherwise.
namespace chessplan::io {

/// Whether a caption reads like a part of the puzzle, which as a title it would not be.
bool mayBeRule(std::string_view caption, const Puzzle& puzzle);
/// Whether the walls are just the free squares of one colour, as in a diagram that shades them.
bool isChequered(const Board& board);

} // namespace chessplan::io
