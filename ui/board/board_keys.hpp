#pragma once

#include "core/board/item.hpp"

#include <Qt>

namespace chessplan::ui {

/// The key that puts the item on the cursor's square.
constexpr Qt::Key keyOf(Item item) {
    constexpr std::array kKeys{Qt::Key_Delete, Qt::Key_K, Qt::Key_N, Qt::Key_B, Qt::Key_P, Qt::Key_W, Qt::Key_T};
    return kKeys[static_cast<std::size_t>(item)];
}

} // namespace chessplan::ui
