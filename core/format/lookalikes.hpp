#pragma once

#include "core/board/puzzle.hpp"

// Input that has a clear reading, and yet may well have been meant otherwise.
namespace chessplan::io {

/// Whether a caption reads like a part of the puzzle, which as a title it would not be.
bool mayBeRule(std::string_view caption, const Puzzle& puzzle);
/// Whether it is the key of a list only by chance, as in "Queens: 8". The key is in lower case.
bool onlyLooksLikeList(std::string_view key, std::string_view value);
/// Whether the walls are just the free squares of one colour, as in a diagram that shades them.
bool isChequered(const Board& board);

} // namespace chessplan::io
