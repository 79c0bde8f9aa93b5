#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace chessplan {

constexpr char32_t kReplacementCharacter = 0xFFFD;

/// Removes the first character from text that is not empty. Where that is not valid UTF-8, it removes one byte and
/// returns nothing.
std::optional<char32_t> takeCharacter(std::string_view& text);
/// A surrogate or a number past Unicode's range becomes the replacement character.
void appendUtf8(std::string& text, char32_t character);
bool isValidUtf8(std::string_view text);

} // namespace chessplan
