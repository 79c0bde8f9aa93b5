#include "core/import/grid_lines.hpp"

#include "core/base/text.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>

namespace chessplan::io {
namespace {

using Role = GridLine::Role;

constexpr std::string_view kDecoration = " \t|,;\"";
constexpr std::string_view kDigits = "0123456789";
/// Longer than any row of the widest board, however it is padded.
constexpr std::size_t kLongestRowBytes = std::size_t{32} * kMaxSide;

bool holdsAny(std::string_view text, std::string_view symbols) {
    return text.find_first_of(symbols) != std::string_view::npos;
}

bool holdsOnly(std::string_view text, std::string_view symbols) {
    return text.find_first_not_of(symbols) == std::string_view::npos;
}

bool isRule(std::string_view text) {
    return holdsAny(text, "-_=+") && holdsOnly(text, "-_=+|: \t");
}

/// The line without a comment at its end, or the brackets and long quotes of the code that it came from.
std::string_view contentOf(const BodyLine& line) {
    std::string_view text = line.plain;
    text = text.substr(0, text.find("//"));
    for (const std::string_view quotes : {"\"\"\"", "'''"}) {
        if (const std::size_t at = text.find(quotes); at != std::string_view::npos) {
            const std::string_view after = text.substr(at + quotes.size());
            text = looksLikeRow(after) ? after : text.substr(0, at);
        }
    }
    if (const std::string_view trimmed = trim(text); holdsAny(trimmed.substr(0, 1), "[{(")) {
        return trim(trim(trimmed, ",;"), " []{}()");
    }
    return text;
}

std::vector<std::string_view> splitCells(std::string_view text, char delimiter) {
    std::vector<std::string_view> cells;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = text.find(delimiter, start);
        cells.push_back(trim(text.substr(start, end - start), " \t\"'"));
    }
    // Bars stand round the cells, where commas stand between them.
    if (delimiter == '|' && cells.back().empty()) {
        cells.pop_back();
    }
    if (delimiter == '|' && trim(text).starts_with('|') && !cells.empty()) {
        cells.erase(cells.begin());
    }
    return cells;
}

/// A cell's symbol, a space when it is blank, and nothing when it holds more than one square.
std::optional<std::string> symbolIn(std::string_view cell) {
    if (widthOf(cell) <= 1) {
        return std::string(cell.empty() ? " " : cell);
    }
    const auto* type = std::ranges::find(kItemTypes, toLower(cell), &ItemType::name);
    return type == kItemTypes.end() ? std::nullopt : std::optional(std::string{type->symbol});
}

void readCells(GridLine& line, std::string_view text, char delimiter) {
    const std::vector<std::string_view> cells = splitCells(text, delimiter);
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const std::optional<std::int64_t> number =
            holdsOnly(cells[at], kDigits) ? parseInteger(cells[at]) : std::nullopt;
        if (number && (at == 0 || (at + 1 == cells.size() && line.label.value_or(*number) == *number))) {
            line.label = number;
        } else if (const std::optional<std::string> symbol = symbolIn(cells[at])) {
            line.cells += *symbol;
        } else {
            line.cells += '?';
            line.crowdedCell = line.crowdedCell.empty() ? cells[at] : line.crowdedCell;
        }
    }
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

/// The delimiter that splits most of the rows into single squares, or 0.
char findDelimiter(std::span<const BodyLine> lines) {
    for (const char delimiter : {',', ';', '|', '\t'}) {
        int lead = 0;
        for (const BodyLine& source : lines) {
            const std::string_view text = contentOf(source);
            if (text.size() > kLongestRowBytes || isRule(text) || holdsOnly(text, kWhiteSpace)) {
                continue;
            }
            GridLine line;
            const bool isSplit = text.find(delimiter) != std::string_view::npos;
            if (isSplit) {
                readCells(line, text, delimiter);
            }
            if (isSplit && line.crowdedCell.empty()) {
                ++lead;
            } else if (looksLikeRow(text)) {
                --lead;
            }
        }
        if (lead > 0) {
            return delimiter;
        }
    }
    return 0;
}

GridLine::Role roleOf(const GridLine& line, std::string_view text, char delimiter, bool dashesAreSquares) {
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
        return isText && !looksLikeRow(text) ? Role::Text : Role::Row;
    }
    return looksLikeRow(text) ? Role::Row : Role::Text;
}

} // namespace

GridLines classifyLines(std::span<const BodyLine> lines) {
    GridLines grid{.delimiter = findDelimiter(lines)};
    const bool dashesAreSquares = std::ranges::any_of(lines, [](const BodyLine& line) {
        const std::string_view text = contentOf(line);
        return holdsAny(text, "-_") && !isRule(text) && looksLikeRow(text);
    });
    for (const BodyLine& source : lines) {
        const std::string_view text = contentOf(source);
        const bool hasCells = grid.delimiter == '\t' && holdsAny(text, "\t");
        // "sep=;" is how a spreadsheet is told the delimiter.
        if ((holdsOnly(text, kWhiteSpace) && !hasCells) || (text.starts_with("sep=") && text.size() == 5)) {
            continue;
        }
        GridLine line{.source = &source};
        if (text.size() > kLongestRowBytes) {
            if (!hasWord(text)) {
                throw tooLarge(source.number);
            }
        } else {
            grid.delimiter != 0 ? readCells(line, text, grid.delimiter) : readCharacters(line, text);
            line.role = roleOf(line, text, grid.delimiter, dashesAreSquares);
        }
        grid.lines.push_back(std::move(line));
    }
    return grid;
}

int countFileLetters(std::string_view text) {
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
