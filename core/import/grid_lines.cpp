#include "core/import/grid_lines.hpp"

#include "core/base/text.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>
#include <utility>

namespace chessplan::io {
namespace {

using Role = GridLine::Role;

constexpr std::string_view kDecoration = " \t|,;\"";

/// The line without a comment at its end, or the brackets and long quotes of the code that it came from.
std::string_view contentOf(const BodyLine& line, Drawing& drawing, const PieceSet& pieces) {
    std::string_view text = line.plain;
    if (const std::size_t at = text.find("//"); at != std::string_view::npos && !text.substr(0, at).ends_with(':')) {
        drawing.addComment(line.original.substr(std::min(line.original.find("//"), line.original.size() - 2) + 2));
        text = text.substr(0, at);
    }
    // A backquote has become a plain one.
    for (const std::string_view quotes : {"\"\"\"", std::ranges::count(line.original, '`') == 1 ? "'" : "'''"}) {
        if (const std::size_t at = text.find(quotes); at != std::string_view::npos) {
            std::string_view code = text.substr(at + quotes.size());
            text = text.substr(0, at);
            if (looksLikeRow(code, pieces) || trim(text).ends_with('=')) {
                std::swap(code, text);
            }
            if (!holdsOnly(code, " \t,;()\\") && !trim(code).ends_with('=')) {
                drawing.setAside(line.number, code);
            }
        }
    }
    if (const std::string_view list = trim(text, " \t,;");
        holdsAny(trim(text).substr(0, 1), "[{(") && isIn(list.back(), "]})")) {
        return trim(list, " []{}()");
    }
    return text;
}

void readCharacters(GridLine& line, std::string_view text) {
    text = trim(text, kDecoration);
    if (const std::size_t digits = text.find_first_not_of(kDigits); digits != std::string_view::npos) {
        line.label = parseInteger(text.substr(0, digits));
        text = trim(text.substr(digits), line.label ? ":)" : "");
        // The dot of a numbered list, "1. K..", is no square.
        text.remove_prefix(line.label && text.starts_with(". ") ? 1 : 0);
        const std::size_t end = text.find_last_not_of(kDigits) + 1;
        if (const auto number = parseInteger(text.substr(end)); number && line.label.value_or(*number) == *number) {
            line.label = number;
            text = text.substr(0, end);
        }
    }
    line.cells = trim(text, kDecoration);
    std::erase_if(line.cells, [](char symbol) { return symbol == ' ' || symbol == '\t' || symbol == '|'; });
}

GridLine::Role roleOf(const GridLine& line, std::string_view text, char delimiter, bool dashesAreSquares,
                      const PieceSet& pieces) {
    if (isRule(text)) {
        const bool couldBeRow = !holdsAny(text, "=+:") && line.crowdedCell.empty();
        return couldBeRow && dashesAreSquares ? Role::Row : Role::Border;
    }
    if (countFileLetters(text) != 0) {
        return Role::FileLetters;
    }
    const bool isSplit = delimiter != 0 && text.find(delimiter) != std::string_view::npos;
    if (isSplit && holdsOnly(line.cells, " ")) {
        return line.label ? Role::Row : Role::Blank;
    }
    if (!numbersOf(text).empty()) {
        return Role::Numbers;
    }
    if (isSplit) {
        // A title stands in the first cell; text further in is a mistyped square, unless every cell is a heading.
        const bool isHeading = line.cells.starts_with('?') || holdsOnly(line.cells.substr(1), "?");
        const bool isText = !line.crowdedCell.empty() && isHeading && holdsOnly(line.cells, "? ");
        return isText && !looksLikeRow(text, pieces) ? Role::Text : Role::Row;
    }
    return looksLikeRow(text, pieces) ? Role::Row : Role::Text;
}

} // namespace

GridLines classifyLines(std::span<const BodyLine> lines, Drawing& drawing, const PieceSet& pieces) {
    std::vector<Line> contents;
    for (const BodyLine& line : lines) {
        contents.push_back({line.number, contentOf(line, drawing, pieces)});
    }
    GridLines grid{.delimiter = findDelimiter(contents, pieces)};
    if (grid.delimiter != 0) {
        cutNotes(contents, grid.delimiter, drawing);
    }
    const bool dashesAreSquares = std::ranges::any_of(contents, [&](const Line& line) {
        return holdsAny(line.text, "-_") && !isRule(line.text) && looksLikeRow(line.text, pieces);
    });
    int blanks = 0;
    for (const BodyLine& source : lines) {
        const std::string_view text = contents[&source - lines.data()].text;
        blanks += source.blanksAbove;
        // "sep=;" is how a spreadsheet is told the delimiter.
        if (text.starts_with("sep=") && text.size() == 5) {
            continue;
        }
        if (holdsOnly(text, " \t,;\"") && !isIn(grid.delimiter, text) && text.size() <= kLongestRowBytes) {
            // A spreadsheet's blank row is more than double spacing.
            blanks += !holdsOnly(source.plain, " \t,;\"") ? 0 : holdsAny(text, ",;") ? 2 : 1;
            continue;
        }
        GridLine line{.source = &source, .text = text, .blanksAbove = std::exchange(blanks, 0)};
        if (text.size() > kLongestRowBytes) {
            if (!hasWord(text)) {
                throw tooLarge(source.number);
            }
        } else {
            grid.delimiter != 0 ? readCells(line, text, grid.delimiter) : readCharacters(line, text);
            line.role = roleOf(line, text, grid.delimiter, dashesAreSquares, pieces);
        }
        if (line.role == Role::Row && widthOf(line.cells) > kMaxSide) {
            throw tooLarge(source.number);
        }
        grid.lines.push_back(std::move(line));
    }
    // Where A is a piece, "AB" is a row, unless the ranks have labels too.
    const bool hasLabels =
        std::ranges::any_of(grid.lines, [](const GridLine& line) { return line.role == Role::Row && line.label; });
    for (GridLine& line : grid.lines) {
        const auto isSquare = [&](char symbol) { return symbol == ' ' || itemOf(symbol, pieces); };
        if (line.role == Role::FileLetters && !hasLabels && std::ranges::all_of(line.cells, isSquare)) {
            line.role = Role::Row;
        }
    }
    return grid;
}

bool isRule(std::string_view text) {
    return holdsAny(text, "-_=+") && holdsOnly(text, "-_=+|: \t");
}

int countFileLetters(std::string_view text) {
    if (text.size() > kLongestRowBytes) {
        return 0;
    }
    std::string letters = toLower(text);
    std::erase_if(letters, [](char symbol) { return kDecoration.find(symbol) != std::string_view::npos; });
    if (!std::ranges::all_of(letters, isLetter) || (!letters.starts_with('a') && !letters.ends_with('a'))) {
        return 0;
    }
    std::string forwards;
    std::string backwards;
    int count = 0;
    for (; forwards.size() < letters.size() && count < kMaxSide; ++count) {
        forwards += fileName(count);
        backwards.insert(0, fileName(count));
    }
    if (letters == forwards) {
        return count;
    }
    return letters == backwards ? -count : 0;
}

std::vector<std::int64_t> numbersOf(std::string_view text) {
    std::vector<std::int64_t> numbers;
    for (std::string_view word; !(word = takeWord(text, " \t|,;\"xX")).empty();) {
        if (!holdsOnly(word, kDigits)) {
            return {};
        }
        numbers.push_back(*parseInteger(word));
    }
    return numbers;
}

} // namespace chessplan::io
