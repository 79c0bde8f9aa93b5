#pragma once

#include "core/board/item.hpp"

// The characters that people draw boards with.
namespace chessplan::io {

/// The text with typography undone: chess symbols become FEN's letters, dots of any sort '.', curly quotes straight,
/// and box drawing '|', '=' and '+'. What has no plain form stays as it is.
std::string plainSymbols(std::string_view text);
/// As trim(), and no-break and zero-width spaces go too.
std::string_view trimInvisible(std::string_view text);

/// What a plain symbol stands for. Only a knight's letter case matters: 'n' is black.
std::optional<Item> itemOf(char symbol);
/// "rook", "bishop" or "queen", and empty for any other symbol.
std::string_view foreignPieceOf(char symbol);

/// Whether plain text holds something like a word: two letters together, of which just one is a vowel.
bool hasWord(std::string_view text);
/// Whether plain text is more likely a row of a board, perhaps mistyped, than prose or code.
bool looksLikeRow(std::string_view text);

} // namespace chessplan::io
