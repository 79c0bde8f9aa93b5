#pragma once

#include "core/board/piece_set.hpp"

// The characters that people draw boards with.
namespace chessplan::io {

/// The text with typography undone: chess symbols become FEN's letters, dots of any sort '.', curly quotes straight,
/// and box drawing '|', '=' and '+'. What has no plain form stays as it is.
std::string plainSymbols(std::string_view text);
/// Whether plainSymbols() is sure to leave it as it is.
constexpr bool isPlain(char symbol) {
    return (symbol >= ' ' && symbol <= '~' && symbol != '`') || symbol == '\t';
}
/// As trim(), and no-break and zero-width spaces go too.
std::string_view trimInvisible(std::string_view text);

/// What a plain symbol stands for. Letter case matters only where there is a black piece, such as 'n'.
std::optional<Item> itemOf(char symbol);
/// The same, where these pieces are defined.
std::optional<Item> itemOf(char symbol, const PieceSet& pieces);
/// For a free letter, in either case: "define it in a line such as...".
Message howToDefine(char letter);
/// In FEN, pawns are black.
constexpr char fenLetterOf(Item item) {
    return item == Item::Pawn ? 'p' : symbolOf(item);
}

/// What `describe` says of each item that meets the condition, for a sentence. Black pieces go without saying.
std::vector<Message> describeItems(bool (*condition)(Item), Message (*describe)(Item));

/// In programming languages, and in lower case.
constexpr std::string_view kWordsForNothing = "null none nil nullptr undefined nan";

/// The number of characters in valid UTF-8.
int widthOf(std::string_view symbols);
/// A cell's symbol, a space when it is blank, and nothing when it holds more than one square.
std::optional<std::string> symbolIn(std::string_view cell);

/// Whether plain text holds something like a word: two letters together, of which just one is a vowel.
bool hasWord(std::string_view text);
/// Whether plain text is more likely a row of a board, perhaps mistyped, than prose or code.
bool looksLikeRow(std::string_view text, const PieceSet& pieces);

} // namespace chessplan::io
