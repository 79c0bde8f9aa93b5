#include "core/format/header.hpp"

#include "core/base/text.hpp"
#include "core/import/drawing.hpp"
#include "core/import/symbols.hpp"
#include "core/rules/registry.hpp"

#include <algorithm>

namespace chessplan::io {
namespace {

constexpr std::string_view kListSeparators = " \t\n,;\"'[]";

} // namespace

std::vector<std::string_view> knownKeys(const KindRules* kind) {
    std::vector<std::string_view> keys{"puzzle", "title", "size", "goal", "plan"};
    for (const ItemType& type : std::span(kItemTypes).subspan(1)) { // nobody lists the empty squares
        keys.push_back(type.listKey);
    }
    for (const KindRules& each : kind ? std::span(kind, 1) : allRules()) {
        for (const OptionSpec& option : each.options) {
            keys.push_back(option.key);
        }
    }
    return keys;
}

bool canBeKey(std::string_view text) {
    const auto isWordCharacter = [](char symbol) { return isLetter(symbol) || (symbol & 0x80) != 0; };
    const auto isAllowed = [&](char symbol) {
        return isWordCharacter(symbol) || isDigit(symbol) || std::string_view("-_. ").find(symbol) != std::string::npos;
    };
    return !text.empty() && isWordCharacter(text.front()) && std::ranges::all_of(text, isAllowed);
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
            throw InputError(list.number, Message("a {} and a {} are both on {}: move or remove one", nameOf(held),
                                                  nameOf(item), nameOf(*square)));
        }
        board.put(*square, item);
    }
}

} // namespace chessplan::io
