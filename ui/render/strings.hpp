#pragma once

#include "core/base/message.hpp"
#include "core/board/square.hpp"

#include <QString>

namespace chessplan::ui {

/// Text that is the same in every language.
QString toQString(const std::convertible_to<std::string_view> auto& text) {
    return QString::fromUtf8(std::string_view(text));
}
/// In the user's language. A catalogue has the ids under the context "Message", and counted nouns as plurals.
QString toQString(const Message& message);
/// "8 × 8".
QString sizeName(Size size);
/// A move's notation with proper dashes and crosses.
QString typesetMove(std::string_view notation);

} // namespace chessplan::ui
