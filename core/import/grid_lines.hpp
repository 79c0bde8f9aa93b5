#pragma once

#include "core/import/drawing.hpp"

// The first half of reading a grid: what each line is, taken alone.
namespace chessplan::io {

/// Longer than any row of the widest board, however it is padded.
constexpr std::size_t kLongestRowBytes = std::size_t{32} * kMaxSide;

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
    /// Without comments and notes.
    std::string_view text;
    int blanksAbove = 0;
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

/// Comments and notes go to the drawing.
GridLines classifyLines(std::span<const BodyLine> lines, Drawing& drawing, const PieceSet& pieces);

// What is particular to spreadsheets.
/// The delimiter that splits most of the rows into single squares, or 0.
char findDelimiter(std::span<const Line> lines, const PieceSet& pieces);
/// Sets aside the columns of notes to the right of the board.
void cutNotes(std::span<Line> lines, char delimiter, Drawing& drawing);
std::vector<std::string_view> splitCells(std::string_view text, char delimiter);
void readCells(GridLine& line, std::string_view text, char delimiter);
/// Blank cells are empty squares, unless labels or dots show that they are only a margin. `rows` point into `grid`.
void settleBlankCells(const GridLines& grid, std::vector<GridLine*>& rows, Warnings& warnings);

/// Whether the line could be part of a frame.
bool isRule(std::string_view text);
/// How many files a line such as "a b c" or "c b a" names: negative when it runs backwards, and 0 for any other line.
int countFileLetters(std::string_view text);
/// The numbers of a line such as "8 8" or "8 x 8", and none for a line that holds anything else.
std::vector<std::int64_t> numbersOf(std::string_view text);

} // namespace chessplan::io
