#pragma once

#include "core/base/message.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// Small string tools. None of them depends on the user's locale.
namespace chessplan {

constexpr char toLower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
constexpr char toUpper(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}
constexpr bool isDigit(char symbol) {
    return symbol >= '0' && symbol <= '9';
}
/// From A to Z, in either case.
constexpr bool isLetter(char symbol) {
    return toLower(symbol) >= 'a' && toLower(symbol) <= 'z';
}

constexpr std::string_view kWhiteSpace = " \t\r\n";
constexpr std::string_view kDigits = "0123456789";

std::string toLower(std::string_view text);
std::string_view trim(std::string_view text, std::string_view unwanted = kWhiteSpace);
/// Removes the first word, and the separators before it, from the text. The word is empty when none is left.
std::string_view takeWord(std::string_view& text, std::string_view separators = kWhiteSpace);
/// Whether it is among the words, which spaces divide.
bool isOneOf(std::string_view word, std::string_view words);
constexpr bool isIn(char symbol, std::string_view symbols) {
    return symbols.find(symbol) != std::string_view::npos;
}
constexpr bool holdsAny(std::string_view text, std::string_view symbols) {
    return text.find_first_of(symbols) != std::string_view::npos;
}
constexpr bool holdsOnly(std::string_view text, std::string_view symbols) {
    return text.find_first_not_of(symbols) == std::string_view::npos;
}
/// The whole text as a decimal integer. One too large for the type comes back as the type's limit.
std::optional<std::int64_t> parseInteger(std::string_view text);

/// "1,000,000".
std::string grouped(std::int64_t number);
/// "capture, hop or swap". This and the next two take at least one.
Message alternatives(std::span<const Message> choices);
/// As above, for words that are typed, and so never translated.
Message alternatives(std::span<const std::string_view> words);
/// "kings, knights and pawns".
Message enumeration(std::span<const Message> parts);

/// One line of valid UTF-8 that is safe on a terminal and in a file. Tabs and line breaks become spaces; other
/// control characters, marks that reorder text, and invalid bytes become U+FFFD.
std::string printable(std::string_view text);
void appendPrintable(std::string& result, std::string_view text);
/// Somebody's text for use in a message: printable, cut short when long, and in double quotes.
std::string excerpt(std::string_view text, int longest = 40);
/// The word that `typed` is most likely a slip for, if any is close.
std::optional<std::string_view> closestWord(std::string_view typed, std::span<const std::string_view> words);
/// For a word that is none of them: "did you mean hop?", or else "choose capture, hop or swap" and then `end`.
Message suggestion(std::string_view typed, std::span<const std::string_view> words, std::string_view end = "");

} // namespace chessplan
