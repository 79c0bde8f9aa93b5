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
