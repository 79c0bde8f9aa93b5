#pragma once

#include "core/board/board.hpp"
#include "core/import/encoding.hpp"
#include "core/import/input_error.hpp"

// A drawing is a board written out in any form: a grid, a spreadsheet, a list of strings or FEN.
// Each form's reader reduces it to rows of plain symbols, and boardOf() checks those once for all of them.
namespace chessplan::io {

/// A line that is no header line and no comment.
struct BodyLine {
    int number = 0;
    std::string_view original;
    /// See plainSymbols().
    std::string plain;
    bool followsBlank = false;
};

struct Row {
    int line = 0;
    std::string symbols;
};

struct Drawing {
    /// Top rank first, and never none.
    std::vector<Row> rows;
    std::string title;
    /// Text around the board, other than the title.
    std::vector<Line> prose;
    std::vector<Warning> warnings;
    /// Letter case tells white from black, and is no accident of typing.
    bool hasColours = false;
};

/// Whether lines around a grid may be text that is no part of it. In a puzzle file they may not.
enum class Prose { Refused, Allowed };

// The lines are not empty. All of these throw InputError; the optional ones return nothing for another form.
Drawing readDrawing(std::span<const BodyLine> lines, Prose prose);
std::optional<Drawing> readFen(std::span<const BodyLine> lines);
std::optional<Drawing> readStringList(std::span<const BodyLine> lines);
Drawing readGrid(std::span<const BodyLine> lines, Prose prose);

/// A small letter comes out as a black piece, where there is one.
Board boardOf(const Drawing& drawing);

/// The number of characters in valid UTF-8.
int widthOf(std::string_view symbols);
/// The length that most of the rows have.
int usualWidth(std::span<const Row> rows);
InputError tooLarge(int line);
InputError secondTarget(int line, Square first, Square second);

} // namespace chessplan::io
