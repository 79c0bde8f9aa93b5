#include "core/base/unicode.hpp"

#include <array>
#include <bit>

namespace chessplan {
namespace {

/// The first character that needs a sequence of each length.
constexpr std::array<char32_t, 5> kFirstOfLength{0, 0, 0x80, 0x800, 0x10000};

bool isCharacter(char32_t number) {
    return number < 0xD800 || (number > 0xDFFF && number <= 0x10FFFF);
}

} // namespace

std::optional<char32_t> takeCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) {
        return lead;
    }
    const int length = std::countl_one(lead);
    if (length < 2 || length > 4 || std::ssize(text) < length - 1) {
        return std::nullopt;
    }
    char32_t character = lead & (0x7F >> length);
    for (const char byte : text.substr(0, length - 1)) {
        if ((byte & 0xC0) != 0x80) {
            return std::nullopt;
        }
        character = character << 6 | (byte & 0x3F);
    }
    if (character < kFirstOfLength[length] || !isCharacter(character)) {
        return std::nullopt;
    }
    text.remove_prefix(length - 1);
    return character;
}

void appendUtf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    if (!isCharacter(character)) {
        character = kReplacementCharacter;
    }
    int length = 4;
    while (character < kFirstOfLength[length]) {
        --length;
    }
    text += static_cast<char>(0xFF00U >> length | character >> (6 * (length - 1)));
    for (int shift = 6 * (length - 2); shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80 | (character >> shift & 0x3F));
    }
}

bool isValidUtf8(std::string_view text) {
    while (!text.empty()) {
        if (!takeCharacter(text)) {
            return false;
        }
    }
    return true;
}

} // namespace chessplan
