// Grids whose cells have a delimiter between them, where a blank cell may be a square, a margin or padding.
#include "core/base/text.hpp"
#include "core/import/grid_lines.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>

namespace chessplan::io {
namespace {

constexpr std::string_view kAroundCell = " \t\"'";

/// Words, and no slip for the name of an item. "Rook" and "queen" are too like other words to tell.
bool isNote(std::string_view cell) {
    const auto isMeant = [cell](const ItemType& type) {
        return type.formatVersion == 1 && closestWord(cell, std::array{std::string_view(type.name)});
    };
    return !symbolIn(cell) && (hasWord(cell) || widthOf(cell) < std::ssize(cell)) &&
           std::ranges::none_of(kItemTypes, isMeant);
}

bool mayHoldCells(const Line& line) {
    return line.text.size() <= kLongestRowBytes && !isRule(line.text) && !holdsOnly(line.text, kWhiteSpace);
}

bool isBlank(const GridLine* row) {
    return row->role == GridLine::Role::Blank;
}

[[noreturn]] void refuseBlank(const GridLine& row) {
    throw InputError(row.source->number,
                     "this blank row may be a rank or only a gap: delete it, or put a . in each of its cells");
}

/// Where every empty square is marked, removes the blank columns on both sides and says so.
bool trimMargins(std::span<GridLine* const> rows) {
    std::size_t margin = std::string::npos;
    bool hasDot = false;
    for (const GridLine* row : rows) {
        const std::string_view cells = trim(row->cells);
        const std::size_t indent = row->cells.find_first_not_of(' ');
        margin = margin == std::string::npos ? indent : margin;
        if (!isBlank(row) && (indent != margin || holdsAny(cells, " "))) {
            return false;
        }
        hasDot = hasDot || holdsAny(cells, ".");
    }
    for (GridLine* row : hasDot ? rows : rows.first(0)) {
        row->cells = std::string(trim(row->cells));
    }
    return hasDot;
}

/// Some programs leave out the blank cells at the end of each row.
void padShortRows(std::span<GridLine* const> rows, Warnings& warnings) {
    const auto isCutShort = [&](const GridLine* row) {
        const bool mayHideRank = row != rows.front() && row->blanksAbove > 0;
        return !mayHideRank && (!row->cells.ends_with(' ') || row->cells.size() == 1);
    };
    const auto lengthOf = [](const GridLine* row) { return widthOf(row->cells); };
    const int width = lengthOf(std::ranges::max(rows, {}, lengthOf));
    const GridLine* shortest = std::ranges::min(rows, {}, lengthOf);
    if (lengthOf(shortest) < width && width <= kMaxSide && rows.size() <= kMaxSide &&
        std::ranges::all_of(rows, isCutShort)) {
        warnings.add(shortest->source->number, {"short rows were filled up with empty squares, to {}", width});
        for (GridLine* row : rows) {
            row->cells.append(width - lengthOf(row), ' ');
        }
    }
}

/// Among rows of dots, a blank row at an edge is a margin, but one inside may be a rank that was left unmarked.
void dropBlankRows(std::vector<GridLine*>& rows, Warnings& warnings) {
    const auto first = std::ranges::find_if_not(rows, isBlank);
    const auto end = std::find_if_not(rows.rbegin(), rows.rend(), isBlank).base();
    if (const auto inside = std::find_if(first, end, isBlank); inside != end) {
        refuseBlank(**inside);
    }
    const auto blank = std::ranges::find_if(rows, isBlank);
    const int line = blank == rows.end() ? 0 : (*blank)->source->number;
    if (std::erase_if(rows, isBlank) > 0) {
        warnings.add(line, {"the blank rows at the edges were left out, so the board has {}",
                            counted(std::ssize(rows), "rank")});
    }
}

/// Nothing shows where such a board ends, unless it comes out as a chessboard.
void warnOfBlankEdges(std::span<GridLine* const> rows, Warnings& warnings) {
    const Size size{widthOf(rows.front()->cells), static_cast<int>(rows.size())};
    const auto all = [&](bool (*condition)(const GridLine*)) { return std::ranges::all_of(rows, condition); };
    const bool hasBlankColumn = all([](const GridLine* row) { return row->cells.starts_with(' '); }) ||
                                all([](const GridLine* row) { return row->cells.ends_with(' '); });
    if (size != Size{} && (isBlank(rows.front()) || isBlank(rows.back()) || hasBlankColumn)) {
        warnings.add((isBlank(rows.back()) ? rows.back() : rows.front())->source->number,
                     {"the blank rows and columns at the edges were taken as squares, so the board is {}: delete any "
                      "that are only padding",
                      nameOf(size)});
    }
}

} // namespace

std::vector<std::string_view> splitCells(std::string_view text, char delimiter) {
    std::vector<std::string_view> cells;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        bool isQuoted = false;
        for (end = start; end < text.size() && (isQuoted || text[end] != delimiter); ++end) {
            isQuoted = isQuoted != (text[end] == '"' && text[start] == '"');
        }
        const std::string_view cell = text.substr(start, end - start);
        // A lone quote is a slip, and no blank.
        const std::string_view content = trim(cell, trim(cell).size() == 1 ? kWhiteSpace : kAroundCell);
        cells.push_back(content.empty() ? cell.substr(0, 0) : content);
        end = end < text.size() ? end : std::string_view::npos;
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

char findDelimiter(std::span<const Line> lines, const PieceSet& pieces) {
    for (const char delimiter : {',', ';', '|', '\t'}) {
        int lead = 0;
        for (const Line& line : lines) {
            if (!mayHoldCells(line)) {
                continue;
            }
            const std::vector<std::string_view> cells = splitCells(line.text, delimiter);
            const auto isSquare = [](std::string_view cell) { return symbolIn(cell) || holdsOnly(cell, kDigits); };
            const auto isItem = [&](std::string_view cell) { return cell.size() == 1 && itemOf(cell.front(), pieces); };
            const auto crowded = std::ranges::find_if_not(cells, isSquare);
            const bool hasNote =
                crowded != cells.end() && isNote(*crowded) &&
                (crowded > cells.begin() + 1 || (cells.size() > 2 && std::ranges::any_of(cells, isItem)));
            // Two bars are only a frame.
            const bool isSplit =
                delimiter == '|'
                    ? std::ranges::count_if(cells, [](std::string_view cell) { return !parseInteger(cell); }) > 1
                    : cells.size() > 1;
            if (isSplit && (crowded == cells.end() || hasNote)) {
                ++lead;
            } else if (looksLikeRow(line.text, pieces)) {
                --lead;
            }
        }
        if (lead > 0) {
            return delimiter;
        }
    }
    return 0;
}

void cutNotes(std::span<Line> lines, char delimiter, Drawing& drawing) {
    const auto cellsOf = [delimiter](const Line& line) {
        return mayHoldCells(line) ? splitCells(line.text, delimiter) : std::vector<std::string_view>();
    };
    std::ptrdiff_t used = 0;
    bool isMarked = false;
    for (const Line& line : lines) {
        const std::vector<std::string_view> cells = cellsOf(line);
        const bool isLetters = countFileLetters(line.text) != 0;
        const auto isUsed = [=](std::string_view cell) { return !cell.empty() && (isLetters || !isNote(cell)); };
        used = std::max(used, cells.rend() - std::find_if(cells.rbegin(), cells.rend(), isUsed));
        isMarked = isMarked || std::ranges::count(cells, ".") > 0;
    }
    // A line whose words start further left is a heading.
    const auto firstNoteIn = [&](std::span<const std::string_view> cells) {
        const auto note = std::ranges::find_if(cells, isNote);
        return note != cells.end() && note - cells.begin() >= used ? note - cells.begin() : kMaxLines;
    };
    std::ptrdiff_t column = kMaxLines;
    for (const Line& line : lines) {
        column = std::min(column, firstNoteIn(cellsOf(line)));
    }
    for (Line& line : used > 0 && column < kMaxLines ? lines : lines.first(0)) {
        const std::vector<std::string_view> cells = cellsOf(line);
        if (const std::ptrdiff_t note = firstNoteIn(cells); note < kMaxLines) {
            if (note == column && column > used && !isMarked) {
                throw InputError(line.number, {"the blank column before {} may be a file or only a gap: delete the "
                                               "notes, or put a . in each empty square",
                                               excerpt(cells[note])});
            }
            drawing.setAside(line.number, trim({cells[note].begin(), line.text.end()}, " \t\",;|"));
        } else if (std::ranges::any_of(cells, isNote)) {
            continue;
        }
        if (std::ssize(cells) > column) {
            const std::size_t end = line.text.rfind(delimiter, cells[column].data() - line.text.data() - 1);
            line.text = line.text.substr(0, end + (delimiter == '|' ? 1 : 0));
        }
    }
}

void settleBlankCells(const GridLines& grid, std::vector<GridLine*>& rows, Warnings& warnings) {
    // Where some rows lack an outer bar, the first one may follow a blank cell.
    const auto opens = [](const GridLine* row) { return trim(row->text).starts_with('|'); };
    for (const GridLine* row : grid.delimiter == '|' ? std::span(rows) : std::span(rows).first(0)) {
        if (opens(row) != opens(rows.front()) || (opens(row) && !row->label && !trim(row->text).ends_with('|'))) {
            throw InputError(row->source->number, "a bar at the edge of this row may be the frame or follow a blank "
                                                  "cell: put one at both ends of every row");
        }
    }
    const bool isMarked = trimMargins(rows);
    if (std::ranges::any_of(rows, [](const GridLine* row) { return row->label.has_value(); })) {
        std::erase_if(rows, isBlank);
        return;
    }
    if (isMarked) {
        dropBlankRows(rows, warnings);
        return;
    }
    const auto has = [&](GridLine::Role role) { return std::ranges::count(grid.lines, role, &GridLine::role) > 0; };
    const auto checkEdge = [&](const GridLine* row, const GridLine* beyond) {
        const bool meetsText = !beyond || (beyond->role == GridLine::Role::Text && !has(GridLine::Role::Numbers));
        const bool isTableHead =
            beyond && beyond->role == GridLine::Role::Border && beyond > row && row == grid.lines.data();
        if (isBlank(row) && (meetsText || isTableHead)) {
            refuseBlank(*row);
        }
    };
    if (rows.front() != &grid.lines.front()) {
        checkEdge(rows.front(), rows.front() - 1);
    } else if (rows.front()->source->followsHeader) {
        checkEdge(rows.front(), nullptr);
    }
    for (const GridLine* row : {rows.front(), rows.back()}) {
        if (row != &grid.lines.back()) {
            checkEdge(row, row + 1);
        }
    }
    padShortRows(rows, warnings);
    if (grid.delimiter != '|' && !has(GridLine::Role::Numbers)) {
        warnOfBlankEdges(rows, warnings);
    }
}

} // namespace chessplan::io
