#include "core/import/data.hpp"

#include "core/base/text.hpp"
#include "core/import/definitions.hpp"
#include "core/import/grid_lines.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>

namespace chessplan::io {
namespace {

/// What follows an item of each depth. UTF-8 has none of these bytes.
constexpr std::string_view kItemEnds = "\xF8\xF9\xFA\xFB\xFC\xFD\xFE\xFF";
static_assert(kItemEnds.size() == Value::kMaxDepth);

/// Unlike takeWord(), it keeps empty ones.
std::string_view takeItem(std::string_view& text, std::string_view ends) {
    const std::string_view item = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(item.size() + 1, text.size()));
    return item;
}

template <typename Condition>
bool anyString(const Value& value, Condition condition) {
    for (std::string_view rest = value.text(); !rest.empty();) {
        if (condition(takeItem(rest, kItemEnds))) {
            return true;
        }
    }
    return false;
}

bool holdsOnlyNumbers(const Value& value) {
    return !anyString(value, [](std::string_view cell) { return !cell.empty() && cell != "#" && !parseInteger(cell); });
}

/// The strings of a list, or the lines of a string, or the lists of a list.
std::vector<Row> itemsOf(const Value& value) {
    std::vector<Row> items;
    std::string_view rest = value.text();
    // A string of many lines often starts and ends with a break, and so do those that a program prints.
    rest = value.depth() == 0 ? trim(rest, "\r\n") : rest;
    while (!rest.empty()) {
        const std::string_view item =
            takeItem(rest, value.depth() == 0 ? "\n" : kItemEnds.substr(value.depth() - 1, 1));
        // A frame doubles the lines.
        if (items.size() > 2 * kMaxSide + 2 || (item.size() > kLongestRowBytes && !holdsAny(item, "/"))) {
            throw tooLarge(value.line(items.size()));
        }
        items.push_back({value.line(items.size()), std::string(trim(item, "\r\n"))});
    }
    return items;
}

/// Text that needs a reader of its own: FEN, step numbers, or a diagram with a frame.
Drawing readInner(std::vector<Row> rows, const PieceSet& pieces) {
    std::vector<BodyLine> lines;
    for (Row& row : rows) {
        std::ranges::replace(row.symbols, kItemEnds.front(), ',');
        lines.emplace_back(Line{row.line, row.symbols});
    }
    std::optional<Drawing> drawing = readFen(lines, pieces);
    drawing = drawing ? std::move(drawing) : takeNumbering(lines);
    if (!drawing) {
        return readGrid(lines, Prose::Refused, pieces);
    }
    if (drawing->isNumbered && !lines.empty()) {
        throw InputError(lines.front().number, {"{} is no row of step numbers", excerpt(lines.front().original)});
    }
    return std::move(*drawing);
}

/// A space in a string is an empty square, unless it only sets the squares apart.
Drawing drawingOfStrings(std::vector<Row> rows, const PieceSet& pieces) {
    const auto anyHolds = [&](std::string_view symbols) {
        return std::ranges::any_of(rows, [&](const Row& row) { return holdsAny(row.symbols, symbols); });
    };
    for (Row& row : rows) {
        row.symbols = plainSymbols(trim(row.symbols, kItemEnds));
    }
    if (anyHolds("/|,0123456789") || (anyHolds(".-_") && anyHolds(" "))) {
        return readInner(std::move(rows), pieces);
    }
    for (Row& row : rows) {
        std::ranges::replace(row.symbols, ' ', '.');
    }
    return {.rows = std::move(rows)};
}

Drawing drawingOfCells(std::vector<Row> rows) {
    for (Row& row : rows) {
        std::string symbols;
        for (std::string_view rest = row.symbols; !rest.empty();) {
            const std::string cell = plainSymbols(trim(takeItem(rest, kItemEnds)));
            const std::optional<std::string> symbol = symbolIn(cell == "0" || cell == "false" ? "" : cell);
            if (!symbol) {
                throw InputError(row.line, {"{} is more than one square: give each its own string", excerpt(cell)});
            }
            symbols += symbol == " " ? "." : *symbol;
        }
        row.symbols = std::move(symbols);
    }
    return {.rows = std::move(rows)};
}

Drawing drawingOfMember(const Member& member, const PieceSet& pieces) {
    const Value& value = member.value;
    if (member.fault) {
        throw InputError(*member.fault);
    }
    if (value.depth() > 2 || value.isUneven()) {
        throw InputError(value.line(),
                         "these lists are not all rows: give one board, as a list of strings or a list of lists");
    }
    std::vector<Row> rows = itemsOf(value);
    if (rows.empty()) {
        throw InputError(value.line(), {"{} has no rows", excerpt(member.key)});
    }
    const auto isOneString = [](const Row& row) { return std::ranges::count(row.symbols, kItemEnds.front()) == 1; };
    if (value.depth() < 2 || (std::ranges::all_of(rows, isOneString) &&
                              anyString(value, [](std::string_view text) { return !symbolIn(text); }))) {
        Drawing drawing = drawingOfStrings(std::move(rows), pieces);
        if (value.isListOfSquares() && drawing.rows.size() > 1) {
            drawing.warnings.add(value.line(), "each of these strings was taken as a rank, so the board has one file");
        }
        return drawing;
    }
    const bool hasSteps = holdsOnlyNumbers(value) && holdsAny(value.text(), "23456789");
    return hasSteps ? readInner(std::move(rows), pieces) : drawingOfCells(std::move(rows));
}

/// As a header line would have it: [["a1", "b3"], ["b3", "c5"]] becomes "a1-b3 b3-c5".
std::string headerTextOf(const Value& value) {
    std::string text = value.text();
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (isIn(text[at], kItemEnds)) {
            const bool isInPair = value.depth() == 2 && text[at] == kItemEnds.front() && !isIn(text[at + 1], kItemEnds);
            text[at] = isInPair ? '-' : ' ';
        }
    }
    return text;
}

void addMember(Drawing& drawing, const Member& member, const PieceSet& pieces) {
    const Value& value = member.value;
    const std::string key = toLower(member.key);
    if (holdsOnly(value.text(), kItemEnds)) {
        return;
    }
    if (key == "goal") {
        if (!value.holdsRow(pieces) || !drawing.goal.empty()) {
            throw InputError(value.line(), "\"goal\" takes one grid, for a swap: a square to reach is the \"target\"");
        }
        Drawing goal = drawingOfMember(member, pieces);
        drawing.goal = std::move(goal.rows);
        drawing.warnings.add(goal.warnings);
        drawing.comments += goal.comments;
    } else if (key == "comments") {
        for (std::string_view rest = value.text(); !rest.empty();) {
            drawing.addComment(takeItem(rest, kItemEnds));
        }
    } else if (key.empty() || member.fault) {
        drawing.setAside(value.line(), member.key + ' ' + headerTextOf(value));
    } else {
        // "moves" is a survival's number too.
        const bool isPlan = isOneOf(key, "moves squares solution") && !parseInteger(value.text());
        const std::string name = isPlan ? "plan" : key == "kind" ? "puzzle" : key == "name" ? "title" : member.key;
        drawing.keys.push_back({value.line(), name, headerTextOf(value)});
    }
}

Message nameOfMember(const Member& member) {
    const int line = member.value.line();
    return member.key.empty() ? Message("the list on line {}", line)
                              : Message("{} on line {}", excerpt(member.key), line);
}

} // namespace

Value Value::list(int line) {
    Value value("", line);
    value.depth_ = 1;
    return value;
}

void Value::addItem(Value item) {
    isUneven_ = isUneven_ || item.isUneven_ || (!text_.empty() && item.depth_ + 1 != depth_);
    lines_.resize(text_.empty() ? 0 : lines_.size());
    if (lines_.size() <= kMaxSide) {
        lines_.push_back(item.line());
    }
    depth_ = std::max(depth_, item.depth_ + 1);
    text_ = text_.empty() ? std::move(item.text_) : std::move(text_) + item.text_;
    text_ += kItemEnds[item.depth_];
}

void Value::append(const Value& more) {
    isUneven_ = isUneven_ || more.isUneven_ || (!text_.empty() && !more.text_.empty() && depth_ != more.depth_);
    if (lines_.size() <= kMaxSide && (depth_ > 0 || text_.ends_with('\n'))) {
        lines_.insert(lines_.end(), more.lines_.begin(), more.lines_.end());
    }
    depth_ = std::max(depth_, more.depth_);
    text_ += more.text_;
}

bool Value::holdsRow(const PieceSet& pieces) const {
    return anyString(*this, [&](std::string_view text) {
        constexpr std::size_t kEnoughToTell = 8 * kMaxSide;
        const std::string plain = plainSymbols(text.substr(0, kEnoughToTell));
        // Squares, moves and dates have digits too.
        if (holdsAny(plain, kDigits) && !holdsAny(trim(plain), "|\n")) {
            return holdsFen(plain, pieces);
        }
        for (std::string_view lines = plain; !lines.empty();) {
            if (looksLikeRow(takeItem(lines, "\n"), pieces)) {
                return true;
            }
        }
        return false;
    });
}

bool Value::isListOfSquares() const {
    return depth_ == 1 &&
           !anyString(*this, [](std::string_view text) { return !symbolIn(text) && !parseInteger(text); });
}

Claim claimOf(const Member& member, const PieceSet& pieces) {
    const Value& value = member.value;
    const std::string key = toLower(member.key.substr(member.key.rfind('.') + 1));
    if (isOneOf(key, "goal title name comments")) {
        return Claim::None;
    }
    const bool holdsRow = value.holdsRow(pieces);
    if (namesBoard(key) && (holdsRow || value.depth() > 1 || (isOneOf(key, "board fen") && !value.text().empty()))) {
        return Claim::Named;
    }
    if (holdsRow && (value.depth() > 0 || widthOf(value.text()) > 1)) {
        return Claim::Rows;
    }
    return value.depth() == 2 && holdsOnlyNumbers(value) ? Claim::Numbers : Claim::None;
}

Drawing drawingOfData(std::vector<Member> members, PieceSet pieces) {
    for (const Member& member : members) {
        if (isDefinition(member.key, member.value.text())) {
            definePiece(pieces, member.key, {member.value.line(), headerTextOf(member.value)});
        }
    }
    const auto board = std::ranges::max_element(members, {}, [&](const Member& each) { return claimOf(each, pieces); });
    const Claim claim = board == members.end() ? Claim::None : claimOf(*board, pieces);
    for (auto other = members.begin(); other != members.end() && claim != Claim::None; ++other) {
        const bool hasItsName =
            !other->key.empty() && other->key == board->key && !holdsOnly(other->value.text(), kItemEnds);
        if (other != board && (claimOf(*other, pieces) == claim || hasItsName)) {
            throw other->fault.value_or(
                InputError(other->value.line(),
                           {"a second list of rows starts here: the board may be {} or {}, so give one at a time",
                            nameOfMember(*board), nameOfMember(*other)}));
        }
    }
    Drawing drawing = claim == Claim::None ? Drawing() : drawingOfMember(*board, pieces);
    for (auto member = members.begin(); member != members.end(); ++member) {
        if (member != board || claim == Claim::None) {
            addMember(drawing, Member(std::move(*member)), pieces);
        }
    }
    return drawing;
}

} // namespace chessplan::io
