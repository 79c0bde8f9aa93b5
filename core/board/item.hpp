#pragma once

#include "core/base/message.hpp"
#include "core/board/move_set.hpp"

#include <cstdint>

namespace chessplan {

/// Whatever can be put on a square: a row of kItemTypes or, after those, the letter of a piece that a user invents.
/// A row needs a name here only if some rule is about it.
enum class Item : std::uint8_t { Empty, King, Knight, BlackKnight, Rook, Bishop, Queen, Pawn, Wall, Target };

struct ItemType {
    /// Its character in a puzzle file's grid. A black piece has the small letter of the white one.
    char symbol;
    const char* name;
    /// The header key that lists its squares, if there is one.
    std::string_view listKey;
    /// The chess symbol whose shape it has, if any.
    char16_t glyph = 0;
    /// Pieces are the items that move. Pawns do not.
    MoveSet moves;
    /// The first version of the file format that has it.
    int formatVersion = 1;

    friend constexpr bool operator==(const ItemType& a, const ItemType& b) {
        return a.symbol == b.symbol && a.moves == b.moves;
    }
};

inline constexpr std::array kItemTypes{
    ItemType{'.', "empty", ""},
    ItemType{'K', "king", "kings", u'♔', {{0, 1}, {1, 1}}},
    ItemType{'N', "knight", "knights", u'♘', {{1, 2}}},
    ItemType{'n', "black knight", "black-knights", u'♞', {{1, 2}}},
    ItemType{'R', "rook", "rooks", u'♖', MoveSet::sliding({{0, 1}}), 2},
    ItemType{'B', "bishop", "bishops", u'♗', MoveSet::sliding({{1, 1}}), 2},
    ItemType{'Q', "queen", "queens", u'♕', MoveSet::sliding({{0, 1}, {1, 1}}), 2},
    ItemType{'P', "pawn", "pawns", u'♟'},
    ItemType{'#', "wall", "walls"},
    ItemType{'*', "target", "target"},
};

/// Every item's number is below this.
constexpr std::size_t kItemCount = kItemTypes.size() + 26;

constexpr std::size_t numberOf(Item item) {
    return static_cast<std::size_t>(item);
}
constexpr bool isInvented(Item item) {
    return numberOf(item) >= kItemTypes.size();
}
/// Whether it is a capital that no row of the table has.
constexpr bool isFreeLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' && std::ranges::count(kItemTypes, letter, &ItemType::symbol) == 0;
}
/// The letter must be free.
constexpr Item inventedItem(char letter) {
    return static_cast<Item>(kItemTypes.size() + (letter - 'A'));
}

/// For a row of the table. An item that may be an invented one needs PieceSet::typeOf.
constexpr const ItemType& builtIn(Item item) {
    return kItemTypes.at(numberOf(item));
}
consteval std::span<const Step> stepsOf(Item piece) {
    return builtIn(piece).moves.steps();
}
constexpr bool isPiece(Item item) {
    // As bits, since scans of the board and replays ask millions of times.
    constexpr std::uint64_t kPieces = [] {
        std::uint64_t bits = ~std::uint64_t{0};
        for (std::size_t row = 0; row < kItemTypes.size(); ++row) {
            bits ^= std::uint64_t{kItemTypes[row].moves.reach() == 0} << row;
        }
        return bits;
    }();
    return (kPieces >> numberOf(item) & 1) != 0;
}
constexpr char symbolOf(Item item) {
    return isInvented(item) ? static_cast<char>('A' + numberOf(item) - kItemTypes.size())
                            : kItemTypes[numberOf(item)].symbol;
}
constexpr bool isBlack(Item item) {
    return symbolOf(item) >= 'a' && symbolOf(item) <= 'z';
}

/// The rows of the table that meet the condition.
template <typename Condition>
std::vector<Item> builtInWhere(Condition condition) {
    std::vector<Item> items;
    for (std::size_t row = 0; row < kItemTypes.size(); ++row) {
        if (condition(static_cast<Item>(row))) {
            items.push_back(static_cast<Item>(row));
        }
    }
    return items;
}

} // namespace chessplan
