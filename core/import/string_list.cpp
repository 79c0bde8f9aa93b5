// Rows as string literals, in the syntax of whatever language: {"K.", ".P"}, ['K.', '.P'], [['K', '.'], ['.', 'P']],
// or one statement for each. Nothing here knows a language; it looks at the strings and at what lies between them.
#include "core/base/text.hpp"
#include "core/import/drawing.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>
#include <utility>

namespace chessplan::io {
namespace {

/// What lies between a string and the one before it.
enum class Gap : std::uint8_t {
    Comma,   ///< Separators alone, on one line.
    NewLine, ///< Separators and a line break.
    Bracket, ///< Separators, and brackets that close.
    Code     ///< Anything else.
};

struct Literal {
    std::string_view text;
    int line = 0;
    Gap gap = Gap::Code;
    bool isRow = false;
};

/// Enough for the largest board with a string for each square.
constexpr std::size_t kMostLiterals = std::size_t{kMaxSide} * (kMaxSide + 1);

class LiteralScanner {
public:
    void scan(const BodyLine& line) {
        std::string_view rest = line.plain;
        std::string outside;
        gap_ = std::max(gap_, Gap::NewLine);
        while (!rest.empty()) {
            if (rest.starts_with("//") || rest.starts_with("# ") || rest.starts_with("-- ")) {
                break;
            }
            if (rest.starts_with("/*")) {
                rest.remove_prefix(std::min(rest.find("*/"), rest.size() - 2) + 2);
            } else if (!takeLiteral(rest, outside, line.number)) {
                noteOutside(rest.front());
                outside += rest.front();
                rest.remove_prefix(1);
            }
        }
        const std::string_view left = trim(outside, " \t,;\"'[]{}()-*");
        if (strayRow == 0 && left.size() > 1 && left.find('=') == std::string_view::npos && looksLikeRow(left)) {
            strayRow = line.number;
        }
    }

    std::vector<Literal> literals;
    /// The first line with something like a row outside quotes, or 0.
    int strayRow = 0;
    bool hasBrackets = false;

private:
    bool takeLiteral(std::string_view& rest, std::string_view outside, int line) {
        const char quote = rest.front();
        const bool isApostrophe =
            quote == '\'' && outside.size() >= 2 && isLetter(outside.back()) && isLetter(outside[outside.size() - 2]);
        if ((quote != '"' && quote != '\'') || isApostrophe) {
            return false;
        }
        const std::size_t end = rest.find(quote, 1);
        if (end == std::string_view::npos) {
            return false;
        }
        std::string_view text = rest.substr(1, end - 1);
        rest.remove_prefix(end + 1);
        if (trim(rest.substr(0, 2)).starts_with(':')) {
            return true;
        }
        // "K.\n.P\n" holds two rows.
        do {
            const std::string_view row = text.substr(0, text.find("\\n"));
            if (literals.size() == kMostLiterals) {
                throw tooLarge(line);
            }
            const bool isRow = looksLikeRow(row) && row.find('/') == std::string_view::npos && !parseSquare(row);
            literals.push_back({row, line, std::exchange(gap_, Gap::Comma), isRow});
            text.remove_prefix(std::min(row.size() + 2, text.size()));
        } while (!text.empty());
        return true;
    }

    void noteOutside(char symbol) {
        const auto isIn = [symbol](std::string_view set) { return set.find(symbol) != std::string_view::npos; };
        hasBrackets = hasBrackets || isIn("[{(");
        if (isIn("]})")) {
            gap_ = std::max(gap_, Gap::Bracket);
        } else if (!isIn(" \t,;+\\[{(")) {
            gap_ = Gap::Code;
        }
    }

    Gap gap_ = Gap::Code;
};

/// From the first row to the last, and on to the ends of their list: a mistyped row must be refused, not left out.
std::span<const Literal> listIn(std::span<const Literal> literals) {
    // Beside whole rows, a quoted 'K' is a problem statement's legend.
    const auto isLongRow = [](const Literal& each) { return each.isRow && each.text.size() > 1; };
    const auto isAnchor = [&, hasLongRows = std::ranges::any_of(literals, isLongRow)](const Literal& each) {
        return hasLongRows ? isLongRow(each) : each.isRow;
    };
    auto first = std::ranges::find_if(literals, isAnchor);
    if (first == literals.end()) {
        return {};
    }
    auto end = std::find_if(literals.rbegin(), literals.rend(), isAnchor).base();
    const auto isPeer = [width = widthOf(first->text)](const Literal& other, Gap gap) {
        if (hasWord(other.text)) {
            return gap == Gap::Comma;
        }
        return gap < Gap::Code || (widthOf(other.text) == width && !parseSquare(other.text));
    };
    while (first != literals.begin() && isPeer(first[-1], first->gap)) {
        --first;
    }
    while (end != literals.end() && isPeer(*end, end->gap)) {
        ++end;
    }
    return {first, end};
}

/// A space in a string is an empty square, unless it only sets the squares apart.
std::vector<Row> rowsOfStrings(std::span<const Literal> list) {
    const bool hasDots = std::ranges::any_of(
        list, [](const Literal& each) { return each.text.find_first_of(".-_") != std::string_view::npos; });
    const bool hasPlainGaps =
        std::ranges::any_of(list.subspan(1), [](const Literal& each) { return each.gap <= Gap::NewLine; });
    std::vector<Row> rows;
    for (const Literal& literal : list) {
        if (!rows.empty() && hasPlainGaps && literal.gap > Gap::NewLine) {
            throw InputError(literal.line, "a second list of rows starts here: give one board at a time");
        }
        if (rows.size() == kMaxSide) {
            throw tooLarge(literal.line);
        }
        rows.push_back({literal.line, std::string(literal.text)});
        std::erase_if(rows.back().symbols, [hasDots](char symbol) { return hasDots && symbol == ' '; });
        std::ranges::replace(rows.back().symbols, ' ', '.');
    }
    return rows;
}

std::vector<Row> rowsOfCharacters(std::span<const Literal> list) {
    std::vector<Row> rows;
    for (const Literal& literal : list) {
        if (rows.empty() || literal.gap >= Gap::Bracket) {
            rows.push_back({.line = literal.line});
        }
        const std::string_view symbol = trim(literal.text);
        if (widthOf(symbol) > 1) {
            throw InputError(literal.line, {"{} is more than one square: give each its own string", excerpt(symbol)});
        }
        rows.back().symbols += symbol.empty() ? "." : symbol;
    }
    return rows;
}

} // namespace

std::optional<Drawing> readStringList(std::span<const BodyLine> lines) {
    const auto hasQuote = [](const BodyLine& line) { return line.plain.find_first_of("\"'") != std::string::npos; };
    if (std::ranges::none_of(lines, hasQuote)) {
        return std::nullopt;
    }
    LiteralScanner scanner;
    for (const BodyLine& line : lines) {
        scanner.scan(line);
    }
    const std::span<const Literal> list = listIn(scanner.literals);
    const auto singles = std::ranges::count_if(list, [](const Literal& each) { return widthOf(each.text) <= 1; });
    const bool holdsSquares = 2 * singles > std::ssize(list);
    // With no brackets, quoted squares are a spreadsheet's, and a lone string beside a grid is part of its caption.
    const bool isCaption = list.size() == 1 && scanner.strayRow != 0;
    if (list.empty() || (!scanner.hasBrackets && (holdsSquares || isCaption))) {
        return std::nullopt;
    }
    if (scanner.strayRow != 0) {
        throw InputError(scanner.strayRow, "this line has a row that is not in quotes as the others are: close or add "
                                           "its quotes");
    }
    const bool isNested = holdsSquares && std::ranges::any_of(list.subspan(1), [](const Literal& each) {
                              return each.gap >= Gap::Bracket;
                          });
    return Drawing{.rows = isNested ? rowsOfCharacters(list) : rowsOfStrings(list)};
}

} // namespace chessplan::io
