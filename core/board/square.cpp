#include "core/board/square.hpp"

#include "core/base/text.hpp"

#include <algorithm>
#include <limits>

namespace chessplan {
namespace {

constexpr int kLetters = 26;
constexpr std::size_t kMaxFileLetters = 6; // more would overflow an int

std::optional<int> parseCoordinate(std::string_view text) {
    const std::optional<std::int64_t> number = parseInteger(text);
    if (!number || text.front() == '-' || text.front() == '+') {
        return std::nullopt;
    }
    return static_cast<int>(std::min<std::int64_t>(*number, std::numeric_limits<int>::max() / 2));
}

} // namespace

std::string fileName(int file) {
    std::string name;
    for (int rest = file + 1; rest > 0; rest = (rest - 1) / kLetters) {
        name.insert(name.begin(), static_cast<char>('a' + (rest - 1) % kLetters));
    }
    return name;
}

std::string nameOf(Square square) {
    return fileName(square.file) + std::to_string(square.rank + 1);
}

std::string nameOf(Size size) {
    return std::to_string(size.width) + 'x' + std::to_string(size.height);
}

std::optional<Square> parseSquare(std::string_view text) {
    int file = 0;
    std::size_t letters = 0;
    for (; letters < std::min(text.size(), kMaxFileLetters); ++letters) {
        const char letter = toLower(text[letters]);
        if (letter < 'a' || letter > 'z') {
            break;
        }
        file = file * kLetters + (letter - 'a' + 1);
    }
    const std::optional<int> rank = parseCoordinate(text.substr(letters));
    if (letters == 0 || !rank || *rank == 0) {
        return std::nullopt;
    }
    return Square{file - 1, *rank - 1};
}

std::optional<Size> parseSize(std::string_view text) {
    for (const std::string_view times : {"x", "X", "×"}) {
        if (const std::size_t at = text.find(times); at != std::string_view::npos) {
            const std::optional<int> width = parseCoordinate(trim(text.substr(0, at)));
            const std::optional<int> height = parseCoordinate(trim(text.substr(at + times.size())));
            if (width && height) {
                return Size{*width, *height};
            }
        }
    }
    return std::nullopt;
}

} // namespace chessplan
