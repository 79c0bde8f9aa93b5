#include "core/base/unicode.hpp"

#include <algorithm>
#include <array>
#include <unicode/utf8.h>

// ICU's macros narrow and cast as C does.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"

namespace chessplan {

char32_t takeCharacter(std::string_view& text) {
    const auto length = static_cast<int>(std::min<std::size_t>(text.size(), U8_MAX_LENGTH));
    int taken = 0;
    UChar32 character = 0;
    U8_NEXT_OR_FFFD(text, taken, length, character);
    text.remove_prefix(taken);
    return character;
}

void appendUtf8(std::string& text, char32_t character) {
    std::array<char, U8_MAX_LENGTH> bytes{};
    int length = 0;
    U8_APPEND_UNSAFE(bytes, length, character);
    text.append(bytes.data(), length);
}

} // namespace chessplan

#pragma GCC diagnostic pop
