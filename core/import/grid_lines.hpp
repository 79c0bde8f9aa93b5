#pragma once

#include "core/import/drawing.hpp"

// The first half of reading a grid: what each line is, taken alone.
namespace chessplan::io {

struct GridLine {
    enum class Role {
        Row,
        Blank,       ///< A spreadsheet's row with nothing in it: a rank, or only a gap.
        Border,      ///< +---+
        FileLetters, ///< a b c d
        Numbers,     ///< The board's size, or numbers for its columns.
        Text
    };

    const BodyLine* source = nullptr;
    Role role = Role::Text;
    /// The line read as a row, whatever its role, with a space for each blank cell.
    std::string cells;
    /// The number at the row's start or end.
    std::optional<std::int64_t> label;
    /// A spreadsheet's cell that holds more than one square.
    std::string_view crowdedCell;
};

struct GridLines {
    /// What divides the cells, or 0 when each character is a cell.
    char delimiter = 0;
    std::vector<GridLine> lines;
};

GridLines classifyLines(std::span<const BodyLine> lines);

/// How many files a line such as "a b c" or "c b a" names: negative when it runs backwards, and 0 for any other line.
int countFileLetters(std::string_view text);
/// The numbers of a line such as "8 8" or "8 x 8", and none for a line that holds anything else.
std::vector<std::int64_t> numbersOf(std::string_view text);

} // namespace chessplan::io
