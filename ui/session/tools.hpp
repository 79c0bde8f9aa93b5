#pragma once

#include "core/engine/kinds.hpp"

#include <Qt>

namespace chessplan::ui {

enum class Mode { Edit, Watch, Try };

/// What the user has chosen to work with.
struct Tools {
    Mode mode = Mode::Edit;
    Item brush = Item::Empty;
    /// Null for the routes alone.
    const OverlaySpec* overlay = nullptr;
};

/// The kind's items, the eraser, and then the invented pieces that may stand on its board.
inline std::vector<Item> brushesOf(const Puzzle& puzzle) {
    const PuzzleKind& kind = kindOf(puzzle);
    const PieceSet& set = puzzle.board.pieceSet();
    std::vector<Item> items = kind.items;
    items.push_back(Item::Empty);
    std::ranges::copy(set.where([&](Item item) { return isInvented(item) && kind.allows(item, set); }),
                      std::back_inserter(items));
    return items;
}

/// The digits from 1 pick so many of the first brushes.
constexpr std::size_t kNumberedBrushes = 9;

/// The key that puts the item on the cursor's square: its capital letter, or else the first of its English name.
/// Where an invented piece's letter is another item's key, the piece needs Shift.
constexpr Qt::Key keyOf(Item item) {
    const bool isCapital = symbolOf(item) >= 'A' && symbolOf(item) <= 'Z';
    const int letter = isCapital ? symbolOf(item) : *builtIn(item).name - 'a' + 'A';
    return item == Item::Empty ? Qt::Key_Delete : static_cast<Qt::Key>(letter);
}

} // namespace chessplan::ui
