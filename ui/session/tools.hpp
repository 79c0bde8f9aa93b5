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
    /// "Why?" is open.
    bool explains = false;
};

/// The kind's items, and then the eraser.
inline std::vector<Item> brushesOf(const PuzzleKind& kind) {
    std::vector<Item> items = kind.items;
    items.push_back(Item::Empty);
    return items;
}

inline std::size_t mostBrushes() {
    return brushesOf(*std::ranges::max_element(allKinds(), {}, [](auto& kind) { return kind.items.size(); })).size();
}

/// The key that puts the item on the cursor's square: its capital letter, or else the first of its English name.
constexpr Qt::Key keyOf(Item item) {
    const bool isCapital = symbolOf(item) >= 'A' && symbolOf(item) <= 'Z';
    const int letter = isCapital ? symbolOf(item) : *builtIn(item).name - 'a' + 'A';
    return item == Item::Empty ? Qt::Key_Delete : static_cast<Qt::Key>(letter);
}

} // namespace chessplan::ui
