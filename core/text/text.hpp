#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Small string tools. None of them depends on the user's locale.
namespace chessplan {

constexpr char toLower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
std::string toLower(std::string_view text);
std::string_view trim(std::string_view text);
/// The whole text as a decimal integer. One too large for the type comes back as the type's limit.
std::optional<std::int64_t> parseInteger(std::string_view text);

/// "1,000,000".
std::string grouped(std::int64_t number);
/// "1 move", "2,500 moves". The noun must take a plain "s".
std::string counted(std::int64_t number, std::string_view noun);

} // namespace chessplan
