#pragma once

#include "core/import/encoding.hpp"
#include "core/kind/rules.hpp"

// The keys and values of a puzzle file's header, shared by the reader and the writer.
namespace chessplan::io {

constexpr int kFormatVersion = 2;

/// Whether it holds or defines a piece that version 1 lacks.
bool holdsNewItem(const Board& board);
/// The oldest version of the format that can hold the puzzle.
int versionNeededBy(const Puzzle& puzzle);

/// The keys that mean something in a puzzle of this kind or, for null, of any kind. Definitions aside.
std::vector<std::string_view> knownKeys(const KindRules* kind, int version = kFormatVersion);
/// Whether a header line has an effect. The key is in lower case.
bool hasMeaning(std::string_view key, std::string_view value, const KindRules* kind, int version);
/// The item whose squares the key lists, if any.
std::optional<Item> itemListedBy(std::string_view key, int version);
/// Whether the text can stand before the colon of a header line.
bool canBeKey(std::string_view text);
/// Whether letter case matters in this kind's grids.
inline bool hasColours(const KindRules& kind) {
    return std::ranges::any_of(kind.items, isBlack);
}

/// A value without the quotes of YAML and the empty cells of a spreadsheet.
std::string_view bare(std::string_view value);

// These throw InputError.
std::int64_t readOption(const OptionSpec& option, Line value);
Size readSize(Line value);
/// Puts the item on each square of a list such as "a1 c3".
void putListed(Board& board, Item item, Line list);

} // namespace chessplan::io
