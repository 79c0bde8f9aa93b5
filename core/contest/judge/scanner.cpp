#include "core/contest/judge/scanner.hpp"

#include "core/base/text.hpp"
#include "core/import/input_error.hpp"

namespace chessplan::judge {
namespace {

constexpr std::string_view kBetweenWords = " \t,\x1A";

} // namespace

bool Scanner::atEnd() {
    while (rest_.find_first_not_of(kBetweenWords) == std::string_view::npos) {
        if (lines_.atEnd()) {
            return true;
        }
        rest_ = current_ = lines_.next().text;
    }
    return false;
}

void Scanner::expectMore(const Message& what) {
    if (atEnd()) {
        throw InputError(line(), Message("the input ends before {}", what));
    }
}

std::string_view Scanner::word(const Message& what) {
    expectMore(what);
    return takeWord(rest_, kBetweenWords);
}

void Scanner::skipName(std::string_view names) {
    const std::size_t equals = atEnd() ? std::string_view::npos : rest_.find('=');
    const std::string_view name = trim(rest_.substr(0, equals), kBetweenWords);
    if (equals == std::string_view::npos || !std::ranges::all_of(name, isLetter)) {
        return;
    }
    if (!isOneOf(toLower(name), names)) {
        throw InputError(line(),
                         {"{} stands where {} belongs: keep the judge's order", excerpt(name), takeWord(names)});
    }
    rest_.remove_prefix(equals + 1);
}

int Scanner::number(const Message& what, int lowest, int highest) {
    const std::string_view text = word(what);
    const std::optional<std::int64_t> value = parseInteger(text);
    if (!value || *value < lowest || *value > highest) {
        throw InputError(line(), Message("{} must be a whole number from {} to {}, not {}", what, lowest,
                                         grouped(highest), excerpt(text)));
    }
    return static_cast<int>(*value);
}

int Scanner::count(const Message& what, int lowest, int highest, std::optional<Warning>& excess) {
    Scanner strict = *this;
    try {
        strict.number(what, lowest, highest);
    } catch (const InputError& error) {
        excess = Warning{error.line(), error.message};
    }
    const std::int64_t given = parseInteger(word(what)).value_or(-1);
    if (given <= 0 && excess) {
        throw InputError(excess->line, excess->text);
    }
    return static_cast<int>(std::min<std::int64_t>(given, std::numeric_limits<int>::max()));
}

Square Scanner::square(const Message& what, Size size) {
    const std::string_view text = word(what);
    const std::optional<Square> value = parseSquare(text);
    if (!value || !size.contains(*value)) {
        throw InputError(line(), Message("{} must be a square from a1 to {}, not {}", what,
                                         nameOf(size.square(size.area() - 1)), excerpt(text)));
    }
    return *value;
}

Square Scanner::columnAndRow(Size size) {
    const int column = number("the column x", 1, size.width);
    return {column - 1, size.height - number("the row y", 1, size.height)};
}

Board Scanner::walledBoard(Size size, char wall) {
    Board board(size);
    for (int rank = size.height - 1; rank >= 0; --rank) {
        const std::string_view text = word("the next row of a board");
        const std::string row = toLower(text);
        if (std::ssize(row) != size.width || !holdsOnly(row, std::string{'.', toLower(wall)})) {
            throw InputError(line(),
                             Message("a row must have {} of . and {}, not {}", size.width, wall, excerpt(text)));
        }
        for (int file = 0; file < size.width; ++file) {
            board.put({file, rank}, row[file] == '.' ? Item::Empty : Item::Wall);
        }
    }
    return board;
}

std::string_view Scanner::wholeLine(const Message& what) {
    expectMore(what);
    if (rest_.size() != current_.size()) {
        throw InputError(line(), Message("{} must start on a new line", what));
    }
    rest_ = {};
    return current_;
}

void Scanner::expectEnd() {
    if (!atEnd()) {
        throw InputError(line(), Message("the input should end before {}", excerpt(trim(rest_))));
    }
}

} // namespace chessplan::judge
