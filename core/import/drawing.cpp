#include "core/import/drawing.hpp"

#include "core/base/text.hpp"
#include "core/base/unicode.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <map>

namespace chessplan::io {
namespace {

Message legendOf(Item item) {
    if (item == Item::Empty || item == Item::Target) {
        return {"{} for {}", symbolOf(item), item == Item::Empty ? "an empty square" : "the target"};
    }
    return {"{} for a {}", symbolOf(item), nameOf(item)};
}

/// `rest` starts with the symbol.
Message complaintAbout(std::string_view rest, Square square) {
    if (const char* piece = foreignPieceOf(rest.front())) {
        const auto isChessman = [](Item item) { return isPiece(item) || item == Item::Pawn; };
        return {"there is a {} on {}, and these puzzles have only {}: remove it", piece, nameOf(square),
                enumeration(describeItems(isChessman, pluralOf))};
    }
    const char32_t character = takeCharacter(rest);
    std::string symbol;
    appendUtf8(symbol, character);
    const bool isAscii = character >= ' ' && character <= '~';
    const std::string code = isAscii ? "" : fmt::format(" (U+{:04X})", static_cast<std::uint32_t>(character));
    const std::vector<Message> legend = describeItems([](Item) { return true; }, legendOf);
    return {"unknown symbol {}{} on {}: write {}", excerpt(symbol), code, nameOf(square), alternatives(legend)};
}

void checkSymbols(const Row& row, int rank) {
    for (int file = 0; file < std::ssize(row.symbols); ++file) {
        if (!itemOf(row.symbols[file])) {
            const Message hint = hasWord(row.symbols) ? "(or start a line of text with //)" : "";
            throw InputError(row.line, spaced(complaintAbout(row.symbols.substr(file), {file, rank}), hint));
        }
    }
}

} // namespace

Drawing readDrawing(std::span<const BodyLine> lines, Prose prose) {
    if (std::optional<Drawing> drawing = readStringList(lines)) {
        return std::move(*drawing);
    }
    if (std::optional<Drawing> drawing = readFen(lines)) {
        return std::move(*drawing);
    }
    return readGrid(lines, prose);
}

Board boardOf(const Drawing& drawing) {
    const std::vector<Row>& rows = drawing.rows;
    if (rows.size() > kMaxSide) {
        throw tooLarge(rows[kMaxSide].line);
    }
    const Size size{usualWidth(rows), static_cast<int>(rows.size())};
    for (int row = 0; row < size.height; ++row) {
        if (widthOf(rows[row].symbols) > kMaxSide) {
            throw tooLarge(rows[row].line);
        }
        checkSymbols(rows[row], size.height - 1 - row);
    }
    for (const Row& row : rows) {
        if (row.symbols.empty()) {
            throw InputError(row.line, "this row has no squares");
        }
        if (std::ssize(row.symbols) != size.width) {
            throw InputError(row.line,
                             Message("the row {} has {}, and other rows have {}: make them all one length",
                                     excerpt(row.symbols), counted(std::ssize(row.symbols), "square"), size.width));
        }
    }
    Board board(size);
    for (int row = 0; row < size.height; ++row) {
        for (int file = 0; file < size.width; ++file) {
            const Square square{file, size.height - 1 - row};
            const Item item = *itemOf(rows[row].symbols[file]);
            if (item == Item::Target && board.target()) {
                throw secondTarget(rows[row].line, *board.target(), square);
            }
            board.put(square, item);
        }
    }
    return board;
}

int widthOf(std::string_view symbols) {
    return static_cast<int>(std::ranges::count_if(symbols, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

int usualWidth(std::span<const Row> rows) {
    std::map<int, int> rowsByWidth;
    int usual = 0;
    int most = 0;
    for (const Row& row : rows) {
        const int width = widthOf(row.symbols);
        if (const int count = ++rowsByWidth[width]; count > most && width > 0) {
            most = count;
            usual = width;
        }
    }
    return usual;
}

InputError tooLarge(int line) {
    return {line, Message("the board is too large: each side may have {} squares at most", kMaxSide)};
}

InputError secondTarget(int line, Square first, Square second) {
    return {line, Message("there are targets on {} and on {}: keep one", nameOf(first), nameOf(second))};
}

} // namespace chessplan::io
