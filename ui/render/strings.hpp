#pragma once

#include "core/board/item.hpp"

#include <QString>

namespace chessplan::ui {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

inline QString toQString(const std::string& text) {
    return QString::fromStdString(text);
}
inline QString toQString(const char* text) {
    return QString::fromUtf8(text);
}
inline QString toQString(const Message& message) {
    return toQString(message.text());
} // TRANSITION

/// The item's name in the user's language, in lower case.
QString itemName(Item item);
/// "8 × 8".
QString sizeName(Size size);
/// A move's notation with proper dashes and crosses.
QString typesetMove(std::string_view notation);

} // namespace chessplan::ui
