#include "core/import/symbols.hpp"

#include "core/base/text.hpp"
#include "core/base/unicode.hpp"

#include <algorithm>

namespace chessplan::io {
namespace {

struct Respelling {
    std::u32string_view characters;
    std::string_view plain;
};

constexpr std::array<Respelling, 12> kRespellings{{{U"·•∙⋅・‧□▫◻☐⬜⭘", "."},
                                                   {U"…⋯", "..."},
                                                   {U"‥", ".."},
                                                   {U"■█▓◼⬛", "#"},
                                                   {U"★☆∗✱⭐", "*"},
                                                   {U"“”„‟«»″", "\""},
                                                   {U"‘’‚‛′`", "'"},
                                                   {U"│┃║", "|"},
                                                   {U"─━═", "="},
                                                   {U"×", "x"},
                                                   {U"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000\f\v", " "},
                                                   {U"\u200B\u200E\u2060\uFE0E\uFE0F\uFEFF\x1A", ""}}};

void appendPlain(std::string& text, char32_t character) {
    constexpr char32_t kFullWidthOffset = U'！' - U'!';
    const auto* respelling = std::ranges::find_if(kRespellings, [character](const Respelling& each) {
        return each.characters.find(character) != std::u32string_view::npos;
    });
    const auto* type = std::ranges::find(kItemTypes, character, &ItemType::glyph);
    if (respelling != kRespellings.end()) {
        text += respelling->plain;
    } else if (type != kItemTypes.end() && character != 0) {
        text += fenLetterOf(static_cast<Item>(type - kItemTypes.begin()));
    } else if (character >= U'♔' && character <= U'♟') {
        text += std::string_view("KQRBNPkqrbnp")[character - U'♔'];
    } else if (character >= U'─' && character <= U'╿') {
        text += '+';
    } else {
        appendUtf8(text, character >= U'！' && character <= U'～' ? character - kFullWidthOffset : character);
    }
}

/// The row of kItemTypes for each byte, or -1. The largest board asks millions of times.
constexpr auto kRowsBySymbol = [] {
    std::array<int, 256> rows{};
    rows.fill(-1);
    rows['-'] = rows['_'] = static_cast<int>(Item::Empty);
    for (int row = 0; row < std::ssize(kItemTypes); ++row) {
        const char symbol = kItemTypes[row].symbol;
        rows[symbol] = row;
        rows[toLower(symbol)] = rows[toLower(symbol)] < 0 ? row : rows[toLower(symbol)];
    }
    return rows;
}();

bool isVowel(char letter) {
    return std::string_view("aeiou").find(toLower(letter)) != std::string_view::npos;
}

} // namespace

std::string plainSymbols(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        if (const char symbol = text.front(); isPlain(symbol)) {
            plain += symbol;
            text.remove_prefix(1);
        } else {
            appendPlain(plain, takeCharacter(text));
        }
    }
    return plain;
}

std::string_view trimInvisible(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        text = trim(text);
        for (const std::string_view space : {"\u00A0", "\u200B", "\u3000", "\uFEFF"}) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::optional<Item> itemOf(char symbol) {
    const int row = kRowsBySymbol[static_cast<unsigned char>(symbol)];
    return row < 0 ? std::nullopt : std::optional(static_cast<Item>(row));
}

std::optional<Item> itemOf(char symbol, const PieceSet& pieces) {
    const std::optional<Item> item = itemOf(symbol);
    const bool isDefined = !item && isLetter(symbol) && pieces.has(inventedItem(toUpper(symbol)));
    return isDefined ? inventedItem(toUpper(symbol)) : item;
}

Message howToDefine(char letter) {
    const auto* preset = std::ranges::find(kPresetPieces, toUpper(letter), &ItemType::symbol);
    return {"define it in a line such as \"piece {}: {}\"", toUpper(letter),
            notationOf((preset == kPresetPieces.end() ? kPresetPieces.front() : *preset).moves)};
}

std::vector<Message> describeItems(bool (*condition)(Item), Message (*describe)(Item)) {
    const std::vector<Item> items = builtInWhere([=](Item item) { return condition(item) && !isBlack(item); });
    std::vector<Message> words(items.size());
    std::ranges::transform(items, words.begin(), describe);
    return words;
}

int widthOf(std::string_view symbols) {
    return static_cast<int>(std::ranges::count_if(symbols, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

std::optional<std::string> symbolIn(std::string_view cell) {
    if (widthOf(cell) <= 1) {
        return std::string(cell.empty() ? " " : cell);
    }
    constexpr std::size_t kLongerThanAnyName = 40;
    const std::string name = toLower(cell.substr(0, kLongerThanAnyName));
    if (isOneOf(name, kWordsForNothing)) {
        return " ";
    }
    const auto* type = std::ranges::find(kItemTypes, name, &ItemType::name);
    return type == kItemTypes.end() ? std::nullopt : std::optional(std::string{type->symbol});
}

bool hasWord(std::string_view text) {
    return std::ranges::adjacent_find(text, [](char one, char next) {
               return isLetter(one) && isLetter(next) && isVowel(one) != isVowel(next);
           }) != text.end();
}

bool looksLikeRow(std::string_view text, const PieceSet& pieces) {
    constexpr std::string_view kNeutral = " \t|,;\"'[]{}()0123456789";
    std::size_t dots = 0;
    std::size_t symbols = 0;
    std::size_t characters = 0;
    for (const char symbol : text) {
        if (itemOf(symbol, pieces)) {
            dots += symbol == '.' ? 1 : 0;
            ++symbols;
            ++characters;
        } else if ((symbol & 0xC0) != 0x80 && kNeutral.find(symbol) == std::string_view::npos) {
            ++characters;
        }
    }
    // Pieces side by side spell a word only by chance, once a vowel is among them.
    const bool isSpelt = symbols == characters && std::ranges::none_of(text, [](char each) {
                             return each != toUpper(each) && each != symbolOf(Item::BlackKnight);
                         });
    return symbols > 0 && (isSpelt || 2 * (hasWord(text) ? dots : symbols) >= characters);
}

} // namespace chessplan::io
