#pragma once

#include "core/board/item.hpp"

namespace chessplan {

/// Well-known fairy pieces, with their usual letters. An invented piece that moves like one has its name.
inline constexpr std::array kPresetPieces{
    ItemType{'C', "camel", "", 0, {{1, 3}}, 2},   ItemType{'Z', "zebra", "", 0, {{2, 3}}, 2},
    ItemType{'G', "giraffe", "", 0, {{1, 4}}, 2}, ItemType{'W', "wazir", "", 0, {{0, 1}}, 2},
    ItemType{'F', "ferz", "", 0, {{1, 1}}, 2},    ItemType{'S', "nightrider", "", 0, MoveSet::sliding({{1, 2}}), 2},
};

/// What the items of one puzzle are: the rows of kItemTypes, and the pieces that its author has invented.
class PieceSet {
public:
    static constexpr std::size_t kMostInvented = 8;

    /// Gives a free letter these moves, in place of any that it had. Throws Refusal past the limit.
    Item define(char letter, const MoveSet& moves);
    /// No board may still hold it.
    void forget(Item piece);

    [[nodiscard]] bool has(Item item) const { return !isInvented(item) || find(item) != invented_.end(); }
    /// The set must have it. The result lasts until the set changes.
    [[nodiscard]] const ItemType& typeOf(Item item) const {
        return isInvented(item) ? invented_.at(find(item) - invented_.begin()) : kItemTypes[numberOf(item)];
    }
    /// In the order of their letters.
    [[nodiscard]] std::span<const ItemType> invented() const { return invented_; }
    /// The items that meet the condition, in the order of their numbers.
    template <typename Condition>
    [[nodiscard]] std::vector<Item> where(Condition condition) const {
        std::vector<Item> items = builtInWhere(condition);
        for (const ItemType& type : invented_) {
            if (condition(inventedItem(type.symbol))) {
                items.push_back(inventedItem(type.symbol));
            }
        }
        return items;
    }

    friend bool operator==(const PieceSet&, const PieceSet&) = default;

private:
    [[nodiscard]] std::vector<ItemType>::const_iterator find(Item item) const {
        return std::ranges::find(invented_, symbolOf(item), &ItemType::symbol);
    }

    std::vector<ItemType> invented_;
};

/// As a header line has it: "slides 0,1 leaps 1,2".
std::string notationOf(const MoveSet& moves);

} // namespace chessplan
