#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace chessplan {

/// A displacement, in files to the right and ranks up.
struct Step {
    int files = 0;
    int ranks = 0;
    friend constexpr bool operator==(Step, Step) = default;
};

/// A square, counted from zero: a1 is {0, 0}. It may lie off any particular board.
struct Square {
    int file = 0;
    int rank = 0;

    /// a1 is dark, as on a chessboard.
    [[nodiscard]] constexpr bool isDark() const { return ((file + rank) & 1) == 0; }
    friend constexpr auto operator<=>(const Square&, const Square&) = default;
    friend constexpr Square operator+(Square from, Step by) { return {from.file + by.files, from.rank + by.ranks}; }
    friend constexpr Step operator-(Square to, Square from) { return {to.file - from.file, to.rank - from.rank}; }
};

constexpr int kMaxSide = 1000;

/// A board's dimensions, and the numbering of its squares (a1, b1, ..., rank by rank) that per-square tables use.
struct Size {
    int width = 8;
    int height = 8;

    [[nodiscard]] constexpr int area() const { return width * height; }
    [[nodiscard]] constexpr bool isValid() const {
        return width >= 1 && height >= 1 && width <= kMaxSide && height <= kMaxSide;
    }
    [[nodiscard]] constexpr bool contains(Square square) const {
        return square.file >= 0 && square.rank >= 0 && square.file < width && square.rank < height;
    }
    [[nodiscard]] constexpr int index(Square square) const { return square.rank * width + square.file; }
    [[nodiscard]] constexpr Square square(int index) const { return {index % width, index / width}; }
    friend constexpr bool operator==(Size, Size) = default;
};

/// "a" to "z", then "aa", "ab" and so on.
std::string fileName(int file);
std::string nameOf(Square square);
std::string nameOf(Size size);

/// Reads chess notation in either letter case.
std::optional<Square> parseSquare(std::string_view text);
/// Reads "8x8", "8 X 8" or "8 × 8". The result may be past the limits: see Size::isValid.
std::optional<Size> parseSize(std::string_view text);

} // namespace chessplan
