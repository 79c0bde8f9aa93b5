#include "core/format/header.hpp"

#include "core/base/text.hpp"
#include "core/import/definitions.hpp"
#include "core/import/drawing.hpp"
#include "core/import/symbols.hpp"
#include "core/rules/registry.hpp"

#include <algorithm>

namespace chessplan::io {
namespace {

constexpr std::string_view kListSeparators = " \t\n,;\"'[]";

} // namespace

bool holdsNewItem(const Board& board) {
    return !board.pieceSet().invented().empty() ||
           std::ranges::any_of(board.contents(), [](Item item) { return builtIn(item).formatVersion > 1; });
}

int versionNeededBy(const Puzzle& puzzle) {
    const KindRules& kind = rulesOf(puzzle);
    const bool namesPiece = kind.namesPiece && puzzle.piece != Item::Knight;
    int version = namesPiece || holdsNewItem(puzzle.board) || (puzzle.goal && holdsNewItem(*puzzle.goal)) ? 2 : 1;
    for (const OptionSpec& option : kind.options) {
        version = std::max(version, option.valueIn(puzzle) == option.initial ? 1 : option.formatVersion);
    }
    return version;
}

std::vector<std::string_view> knownKeys(const KindRules* kind, int version) {
    std::vector<std::string_view> keys{"puzzle", "title", "size", "goal", "plan"};
    for (const ItemType& type : std::span(kItemTypes).subspan(1)) { // nobody lists the empty squares
        keys.insert(keys.end(), type.formatVersion <= version ? 1 : 0, type.listKey);
    }
    for (const KindRules& each : kind ? std::span(kind, 1) : allRules()) {
        for (const OptionSpec& option : each.options) {
            keys.insert(keys.end(), option.formatVersion <= version ? 1 : 0, option.key);
        }
    }
    keys.insert(keys.end(), version > 1 && (!kind || kind->namesPiece) ? 1 : 0, "piece");
    return keys;
}

bool hasMeaning(std::string_view key, std::string_view value, const KindRules* kind, int version) {
    return std::ranges::count(knownKeys(kind, version), key) > 0 || (version > 1 && isDefinition(key, value));
}

std::optional<Item> itemListedBy(std::string_view key, int version) {
    const auto* type = std::ranges::find(kItemTypes, key, &ItemType::listKey);
    const bool isList = !key.empty() && type != kItemTypes.end() && type->formatVersion <= version;
    return isList ? std::optional(static_cast<Item>(type - kItemTypes.begin())) : std::nullopt;
}

bool canBeKey(std::string_view text) {
    const auto isWordCharacter = [](char symbol) { return isLetter(symbol) || (symbol & 0x80) != 0; };
    const auto isAllowed = [&](char symbol) {
        return isWordCharacter(symbol) || isDigit(symbol) || std::string_view("-_. ").find(symbol) != std::string::npos;
    };
    return !text.empty() && isWordCharacter(text.front()) && std::ranges::all_of(text, isAllowed);
}

std::string_view bare(std::string_view value) {
    return trimInvisible(trim(trimInvisible(value), " \t,;\"'"));
}

std::int64_t readOption(const OptionSpec& option, Line value) {
    const std::string word = toLower(bare(value.text));
    if (option.type == OptionSpec::Type::YesNo) {
        const bool isYes = word == "yes" || word == "true" || word == "y" || word == "1";
        if (!isYes && word != "no" && word != "false" && word != "n" && word != "0") {
            throw InputError(value.number, Message("\"{}\" must be yes or no, not {}", option.key, excerpt(word)));
        }
        return isYes ? 1 : 0;
    }
    std::string digits = word;
    std::erase(digits, ',');
    const std::optional<std::int64_t> number = parseInteger(digits);
    if (!number || *number < 0 || *number > option.maximum || (digits != word && grouped(*number) != word)) {
        throw InputError(value.number, Message("\"{}\" must be a whole number from 0 to {}, not {}", option.key,
                                               grouped(option.maximum), excerpt(word)));
    }
    return *number;
}

Size readSize(Line value) {
    const std::string text = plainSymbols(bare(value.text));
    // One number, or the same one twice, has no order to get wrong.
    std::string_view rest = trim(text, "[]()");
    const std::string side(takeWord(rest, " ,"));
    const bool isSquare = parseInteger(side) && (rest.empty() || trim(rest, " ,") == side);
    const std::optional<Size> size = parseSize(isSquare ? side + 'x' + side : text);
    if (!size) {
        throw InputError(value.number, {"{} is not a size: write width and height, as in 8x8", excerpt(value.text)});
    }
    if (!size->isValid()) {
        throw InputError(value.number, Message("a board cannot be {}: each side must be from 1 to {}",
                                               excerpt(value.text), kMaxSide));
    }
    return *size;
}

void putListed(Board& board, Item item, Line list) {
    for (std::string_view name; !(name = takeWord(list.text, kListSeparators)).empty();) {
        const std::optional<Square> square = parseSquare(name);
        if (!square) {
            throw InputError(list.number, {"{} is not a square: write its file and rank, such as c3", excerpt(name)});
        }
        if (const Size size = board.size(); !size.contains(*square)) {
            throw InputError(list.number, Message("{} is off the {} board, which runs from a1 to {}", excerpt(name),
                                                  nameOf(size), nameOf(Square{size.width - 1, size.height - 1})));
        }
        if (item == Item::Target && board.target()) {
            throw secondTarget(list.number, *board.target(), *square);
        }
        const Item held = board.topItem(*square);
        const bool mayShare = (item == Item::Target && isPiece(held)) || (held == Item::Target && isPiece(item));
        if (held != Item::Empty && !mayShare) {
            throw InputError(list.number, Message("a {} and a {} are both on {}: move or remove one",
                                                  board.nameOf(held), board.nameOf(item), nameOf(*square)));
        }
        board.put(*square, item);
    }
}

} // namespace chessplan::io
