#pragma once

#include "core/base/message.hpp"
#include "core/board/move_set.hpp"

#include <cstdint>

namespace chessplan {

/// Whatever can be put on a square: a row of kItemTypes. A row needs a name here only if some rule is about it.
enum class Item : std::uint8_t { Empty, King, Knight, BlackKnight, Pawn, Wall, Target };

struct ItemType {
    /// Its character in a puzzle file's grid. A black piece has the small letter of the white one.
    char symbol;
    const char* name;
    /// The header key that lists its squares.
    std::string_view listKey;
    /// The chess symbol whose shape it has, if any.
    char16_t glyph = 0;
    /// Pieces are the items that move. Pawns do not.
    MoveSet moves;
};

inline constexpr std::array kItemTypes{
    ItemType{'.', "empty", ""},
    ItemType{'K', "king", "kings", u'♔', {{0, 1}, {1, 1}}},
    ItemType{'N', "knight", "knights", u'♘', {{1, 2}}},
    ItemType{'n', "black knight", "black-knights", u'♞', {{1, 2}}},
    ItemType{'P', "pawn", "pawns", u'♟'},
    ItemType{'#', "wall", "walls"},
    ItemType{'*', "target", "target"},
};

constexpr const ItemType& typeOf(Item item) {
    return kItemTypes[static_cast<std::size_t>(item)];
}
constexpr std::span<const Step> stepsOf(Item piece) {
    return typeOf(piece).moves.steps();
}
constexpr bool isPiece(Item item) {
    return !stepsOf(item).empty();
}
constexpr char symbolOf(Item item) {
    return typeOf(item).symbol;
}
constexpr bool isBlack(Item item) {
    return symbolOf(item) >= 'a' && symbolOf(item) <= 'z';
}
inline Message nameOf(Item item) {
    return typeOf(item).name;
}

/// The items that meet the condition, in the table's order.
template <typename Condition>
std::vector<Item> itemsWhere(Condition condition) {
    std::vector<Item> items;
    for (std::size_t row = 0; row < kItemTypes.size(); ++row) {
        if (condition(static_cast<Item>(row))) {
            items.push_back(static_cast<Item>(row));
        }
    }
    return items;
}

} // namespace chessplan
