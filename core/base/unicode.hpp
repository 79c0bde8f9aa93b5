#pragma once

#include <string>
#include <string_view>

namespace chessplan {

constexpr char32_t kReplacementCharacter = 0xFFFD;

/// Removes the first character from text that is not empty. Bytes that are not valid UTF-8 give the replacement.
char32_t takeCharacter(std::string_view& text);
void appendUtf8(std::string& text, char32_t character);

} // namespace chessplan
