#include "core/import/drawing.hpp"

#include "core/base/text.hpp"
#include "core/base/unicode.hpp"
#include "core/import/move_text.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <limits>
#include <map>
#include <utility>

namespace chessplan::io {
namespace {

Message legendOf(Item item) {
    if (item == Item::Empty || item == Item::Target) {
        return {"{} for {}", symbolOf(item), item == Item::Empty ? "an empty square" : "the target"};
    }
    return {"{} for a {}", symbolOf(item), Message(builtIn(item).name)};
}

/// `rest` starts with the symbol.
Message complaintAbout(std::string_view rest, Square square) {
    if (isLetter(rest.front())) {
        return {"unknown symbol {} on {}: write . for an empty square or, if it is a piece, {}",
                excerpt(rest.substr(0, 1)), nameOf(square), howToDefine(rest.front())};
    }
    const char32_t character = takeCharacter(rest);
    std::string symbol;
    appendUtf8(symbol, character);
    const bool isAscii = character >= ' ' && character <= '~';
    const std::string code = isAscii ? "" : fmt::format(" (U+{:04X})", static_cast<std::uint32_t>(character));
    const std::vector<Message> legend = describeItems([](Item) { return true; }, legendOf);
    return {"unknown symbol {}{} on {}: write {}", excerpt(symbol), code, nameOf(square), alternatives(legend)};
}

void checkSymbols(const Row& row, int rank, const PieceSet& pieces) {
    for (int file = 0; file < std::ssize(row.symbols); ++file) {
        if (!itemOf(row.symbols[file], pieces)) {
            const Message hint = hasWord(row.symbols) ? "(or start a line of text with //)" : "";
            throw InputError(row.line, spaced(complaintAbout(row.symbols.substr(file), {file, rank}), hint));
        }
    }
}

/// The moves that stand on lines of their own, as Chessplan prints them.
std::vector<Entry> takeMoveLines(std::vector<BodyLine>& lines, const PieceSet& pieces) {
    std::vector<Entry> moves;
    std::erase_if(lines, [&](const BodyLine& line) {
        if (contentOfMoveLine(line.original, pieces) != MoveLine::Moves) {
            return false;
        }
        moves.push_back({line.number, "plan", std::string(line.original)});
        return true;
    });
    return moves;
}

/// "Ref1" and "1. Round1" are words, unless the board has a rook or other moves name one.
void keepWordsAsText(std::vector<Entry>& moves, Drawing& drawing) {
    std::array<int, 256> uses{};
    for (const Entry& entry : moves) {
        std::ranges::for_each(entry.value, [&](unsigned char symbol) { ++uses[symbol]; });
    }
    for (const Row& row : drawing.rows) {
        std::ranges::for_each(row.symbols, [&](char symbol) { ++uses[static_cast<unsigned char>(toUpper(symbol))]; });
    }
    std::erase_if(moves, [&](const Entry& entry) {
        const std::string_view word = trim(entry.value, " \t.)0123456789");
        if (word.size() < 3 || !std::ranges::all_of(word, isLetter) || isIn(word.front(), "KNP") ||
            word.front() == toLower(word.front()) || uses[word.front()] > 1) {
            return false;
        }
        entry.line < drawing.rows.front().line ? drawing.addCaption(entry.line, entry.value)
                                               : drawing.setAside(entry.line, entry.value);
        return true;
    });
}

void addNumbering(Drawing& drawing, Drawing numbering, const PieceSet& pieces) {
    const Board board = boardOf(drawing.rows, pieces);
    const Board numbered = boardOf(numbering.rows, pieces);
    if (board.size() != numbered.size() ||
        !std::ranges::all_of(numbered.squaresOf(Item::Wall), [&](Square square) { return !board.isOpen(square); })) {
        throw InputError(
            numbering.rows.front().line,
            {"these step numbers do not fit the {} board: give them its size and its walls", nameOf(board.size())});
    }
    std::ranges::move(numbering.keys, std::back_inserter(drawing.keys));
    drawing.warnings.add(numbering.warnings);
    drawing.isNumbered = true;
}

/// Where nothing else marks the empty squares and no row has a label, a 0 is one.
void respellZeros(std::span<BodyLine> lines) {
    const auto isRow = [](const BodyLine& line) { return !hasWord(line.plain); };
    if (std::ranges::any_of(
            lines, [&](const BodyLine& line) { return isRow(line) && holdsAny(line.plain, ".-_123456789"); })) {
        return;
    }
    for (BodyLine& line : lines) {
        if (isRow(line) && holdsAny(line.plain, "0")) {
            std::string text(line.plain);
            std::ranges::replace(text, '0', '.');
            line.respell(std::move(text));
        }
    }
}

Drawing readBoard(std::vector<BodyLine>& lines, Prose prose, const PieceSet& pieces) {
    const bool isList = takeListMarkers(lines, pieces);
    if (std::optional<Drawing> drawing = readCode(lines, pieces)) {
        return std::move(*drawing);
    }
    std::optional<Drawing> numbering = takeNumbering(lines);
    std::optional<Drawing> drawing = readFen(lines, pieces);
    const auto isRow = [&](const BodyLine& line) {
        return looksLikeRow(line.plain, pieces) || holdsOnly(line.plain, " \t,;|");
    };
    if (!drawing && (numbering || lines.empty() || prose == Prose::Alone) && std::ranges::none_of(lines, isRow)) {
        drawing = numbering ? std::exchange(numbering, std::nullopt) : Drawing();
        const int top = drawing->rows.empty() ? std::numeric_limits<int>::max() : drawing->rows.front().line;
        for (const BodyLine& line : lines) {
            line.number < top ? drawing->addCaption(line.number, line.original)
                              : drawing->setAside(line.number, line.original);
        }
    } else if (!drawing) {
        respellZeros(lines);
        drawing = readGrid(lines, prose, pieces);
        drawing->form = isList ? "a list of rows" : drawing->form;
    }
    if (numbering) {
        addNumbering(*drawing, std::move(*numbering), pieces);
    }
    return std::move(*drawing);
}

constexpr std::size_t kMostWarnings = 20;

} // namespace

BodyLine::BodyLine(Line line) : number(line.number), original(line.text), plain(line.text) {
    if (std::ranges::all_of(plain, isPlain)) {
        return;
    }
    if (std::string text = plainSymbols(original); text != original) {
        respell(std::move(text));
    }
}

void Warnings::add(int line, Message text) {
    // Several readers each go through the lines in turn, so the first to come are not the first by line.
    ++count_;
    if (kept_.size() < 50 * kMostWarnings) {
        kept_.push_back({line, std::move(text)});
    }
}

void Warnings::add(const Warnings& others) {
    kept_.insert(kept_.end(), others.kept_.begin(), others.kept_.end());
    count_ += others.count_;
}

std::vector<Warning> Warnings::sorted() const {
    std::vector<Warning> warnings = kept_;
    std::ranges::stable_sort(warnings, {}, &Warning::line);
    if (warnings.size() > kMostWarnings) {
        warnings.resize(kMostWarnings);
        warnings.back().text = {"{} more warnings follow from here on", grouped(count_ - std::ssize(warnings) + 1)};
    }
    return warnings;
}

void Drawing::addComment(std::string_view text) {
    appendPrintable(comments += ' ', trimInvisible(text));
    comments += '\n';
}

void Drawing::setAside(int line, std::string_view text) {
    warnings.add(line, {"{} is no part of the board, and is kept as a comment", excerpt(trimInvisible(text), 200)});
    addComment(text);
}

void Drawing::addCaption(int line, std::string_view text) {
    constexpr std::size_t kLongestTitle = 1000;
    const bool isWords = hasWord(text) || widthOf(text) < std::ssize(text);
    if (title || !isWords || text.size() > kLongestTitle) {
        setAside(line, text);
    } else {
        title = {line, "title", std::string(trimInvisible(printable(trim(trimInvisible(text), "#* "))))};
    }
}

Drawing readDrawing(std::vector<BodyLine> lines, Prose prose, const PieceSet& pieces) {
    if (std::optional<Drawing> drawing = readPgn(lines, pieces)) {
        return std::move(*drawing);
    }
    std::vector<Entry> moves = takeMoveLines(lines, pieces);
    Drawing drawing = readBoard(lines, prose, pieces);
    if (!moves.empty() && !drawing.rows.empty()) {
        keepWordsAsText(moves, drawing);
    }
    for (Entry& entry : moves) {
        entry.isChess = drawing.hasColours;
        drawing.keys.push_back(std::move(entry));
    }
    return drawing;
}

Board boardOf(std::span<const Row> rows, const PieceSet& pieces) {
    if (rows.size() > kMaxSide) {
        throw tooLarge(rows[kMaxSide].line);
    }
    const Size size{usualWidth(rows), static_cast<int>(rows.size())};
    for (int row = 0; row < size.height; ++row) {
        if (widthOf(rows[row].symbols) > kMaxSide) {
            throw tooLarge(rows[row].line);
        }
        checkSymbols(rows[row], size.height - 1 - row, pieces);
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
    Board board(size, pieces);
    for (int row = 0; row < size.height; ++row) {
        for (int file = 0; file < size.width; ++file) {
            const Square square{file, size.height - 1 - row};
            const Item item = *itemOf(rows[row].symbols[file], pieces);
            if (item == Item::Target && board.target()) {
                throw secondTarget(rows[row].line, *board.target(), square);
            }
            board.put(square, item);
        }
    }
    return board;
}

bool namesBoard(std::string_view key) {
    return isOneOf(key, "board grid rows fen position");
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
