// The second half of reading a grid: which lines are its rows, and what the lines around them say about it.
// Whatever could be a row is taken as one, so that a slip is refused and never left out.
#include "core/base/text.hpp"
#include "core/import/grid_lines.hpp"
#include "core/import/symbols.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace chessplan::io {
namespace {

using Role = GridLine::Role;

/// The symbols that stand for something, such as K and #.
std::vector<Message> itemSymbols() {
    return describeItems([](Item item) { return item != Item::Empty; },
                         [](Item item) { return Message::verbatim(std::string{symbolOf(item)}); });
}

class GridReader {
public:
    GridReader(std::span<const BodyLine> lines, Prose prose, const PieceSet& pieces)
        : grid_(classifyLines(lines, drawing_, pieces)), prose_(prose), pieces_(pieces),
          firstLine_(lines.front().number) {}

    Drawing read() {
        findRows();
        drawing_.isSheet = grid_.delimiter != 0 && grid_.delimiter != '|';
        drawing_.form = drawing_.isSheet ? "a spreadsheet" : "a grid";
        if (grid_.delimiter != 0) {
            settleBlankCells(grid_, rows_, drawing_.warnings);
        }
        for (const GridLine* row : rows_) {
            if (!row->crowdedCell.empty()) {
                fail(*row, Message("the cell {} is not one square: write {}, or leave it blank",
                                   excerpt(row->crowdedCell), alternatives(itemSymbols())));
            }
            if (drawing_.rows.size() == kMaxSide) {
                throw tooLarge(row->source->number);
            }
            drawing_.rows.push_back({row->source->number, row->cells});
            std::ranges::replace(drawing_.rows.back().symbols, ' ', '.');
        }
        size_ = {usualWidth(drawing_.rows), static_cast<int>(rows_.size())};
        // Spaces explain a short row, and that or a bad symbol explains more than what follows from it.
        checkSpacing();
        boardOf(drawing_.rows, pieces_);
        checkGaps();
        checkGroups();
        readSurroundings();
        orient();
        return std::move(drawing_);
    }

private:
    [[noreturn]] static void fail(const GridLine& line, const Message& cause) {
        throw InputError(line.source->number, cause);
    }

    void warn(const GridLine& line, const Message& text) { drawing_.warnings.add(line.source->number, text); }

    [[nodiscard]] bool has(Role role) const { return std::ranges::count(grid_.lines, role, &GridLine::role) > 0; }

    void findRows() {
        std::vector<GridLine>& lines = grid_.lines;
        const Role core = has(Role::Row) ? Role::Row : Role::Blank;
        for (GridLine& line : lines) {
            line.role = line.role == Role::Text && prose_ == Prose::Refused ? Role::Row : line.role;
        }
        const auto isCore = [core](const GridLine& line) { return line.role == Role::Row || line.role == core; };
        auto first = std::ranges::find_if(lines, isCore);
        if (first == lines.end()) {
            const std::vector<Message> symbols = itemSymbols();
            const Message others = std::accumulate(symbols.begin(), symbols.end() - 1, Message(), spaced);
            throw InputError(firstLine_,
                             {"there is no board here: draw one in rows of . {} and {}", others, symbols.back()});
        }
        auto last = std::find_if(lines.rbegin(), lines.rend(), isCore).base() - 1;
        const auto continues = [&](const GridLine& outer, const GridLine& inner, const GridLine& lower) {
            if (outer.role == Role::Blank || outer.role == Role::Border) {
                return outer.role == Role::Border || outer.cells.size() == inner.cells.size();
            }
            const bool isSpacedAlike = (lower.blanksAbove > 0) == (first != last && first[1].blanksAbove > 0);
            const bool isDigits =
                outer.role == Role::Numbers && outer.cells.size() > 4 && !isColumnNumbers(outer, widthOf(inner.cells));
            const bool isText = outer.role == Role::Text && grid_.delimiter == 0 && !isCaption(outer);
            return (isDigits || isText) && isSpacedAlike && widthOf(outer.cells) == widthOf(inner.cells);
        };
        const GridLine& sample = *first;
        while (first != lines.begin() && continues(first[-1], sample, *first)) {
            --first;
        }
        while (last + 1 != lines.end() && continues(last[1], sample, last[1])) {
            ++last;
        }
        for (GridLine& line : std::span(first, last + 1)) {
            if (line.role != Role::Border) {
                rows_.push_back(&line);
            }
        }
    }

    /// Text that is as long as a row may be a mistyped row, unless it is plainly several words.
    static bool isCaption(const GridLine& line) {
        const std::string_view text = trim(line.text);
        return hasWord(text) && text.find_first_of(" :") != std::string_view::npos;
    }

    /// Whether the line counts that many columns, from 0 or from 1.
    static bool isColumnNumbers(const GridLine& line, int width) {
        std::string digits(line.text);
        std::erase_if(digits, [](char symbol) { return !isDigit(symbol); });
        std::string expected;
        for (int column = 0; column < width; ++column) {
            expected += std::to_string(column + (digits.starts_with('0') ? 0 : 1));
        }
        return digits == expected;
    }

    /// Blank lines after some rows and not others may hide a second board or a lost rank.
    void checkGaps() {
        std::vector<std::size_t> gaps;
        bool isDoubleSpaced = true;
        for (std::size_t row = 1; row < rows_.size(); ++row) {
            isDoubleSpaced = isDoubleSpaced && rows_[row]->blanksAbove == 1;
            if (rows_[row]->blanksAbove > 0) {
                gaps.push_back(row);
            }
        }
        if (prose_ == Prose::Refused || gaps.empty() || rows_.front()->label) {
            return;
        }
        const GridLine& below = *rows_[gaps.front()];
        // A spreadsheet's empty rank may be written as an empty line, and with one column it always is.
        const bool mayBeRank = !marksEmptySquares() && (size_.width == 1 || grid_.delimiter != 0);
        if (mayBeRank && size_.width == 1) {
            fail(below, "the blank line above this row may be an empty square or only a gap: write . for a square, or "
                        "delete the line");
        }
        if (gaps.size() + 1 < rows_.size() && gaps.front() * (gaps.size() + 1) == rows_.size()) {
            fail(below, "the blank line above this row may start a second board: delete it, or give one board at a "
                        "time (a swap's goal follows a line \"goal:\")");
        }
        if (!isDoubleSpaced || mayBeRank) {
            warn(below, Message("the blank line above this row was skipped, so the board is {}", nameOf(size_)));
        }
    }

    [[nodiscard]] bool marksEmptySquares() const {
        return std::ranges::any_of(rows_, [](const GridLine* row) { return holdsAny(row->cells, ".-_"); });
    }

    /// Spaces are taken to set squares apart, which is wrong if they were meant as empty squares.
    void checkSpacing() const {
        if (grid_.delimiter != 0 || marksEmptySquares() ||
            (rows_.front()->label && !holdsAny(rows_.front()->text, "|"))) {
            return;
        }
        const auto shapeOf = [](const GridLine* row) {
            std::string shape(row->text.substr(holdsAny(row->text, "|") ? row->text.find('|') : 0));
            std::ranges::replace_if(
                shape, [](char symbol) { return symbol != ' '; }, '?');
            return shape.substr(0, shape.rfind('?') + 1);
        };
        const std::string usual = shapeOf(rows_.front());
        for (const GridLine* row : rows_) {
            const std::string shape = shapeOf(row);
            const bool isUneven = shape != usual && holdsAny(shape + usual, " ") && !hasWord(row->text) &&
                                  widthOf(row->text) == std::ssize(row->text);
            if (isUneven || (shape.find("?  ") != std::string::npos && !hasWord(row->text))) {
                fail(*row,
                     "the spaces in this row may be empty squares or only spacing: write . for each empty square");
            }
        }
    }

    /// Squares in groups may be several rows on one line, or two boards side by side.
    void checkGroups() {
        for (const GridLine* row : grid_.delimiter == 0 ? std::span(rows_) : std::span(rows_).first(0)) {
            std::string_view rest = trim(row->text, " \t|,;:)\"0123456789");
            rest.remove_prefix(row->label && rest.starts_with(". ") ? 2 : 0); // perhaps the dot of a numbered list
            const std::string_view text = rest;
            std::set<std::size_t> gaps;
            bool hasGroup = takeWord(rest, " \t|").size() > 1;
            while (!rest.empty()) {
                gaps.insert(rest.find_first_not_of(" \t|"));
                hasGroup = takeWord(rest, " \t|").size() > 1 || hasGroup;
            }
            if (gaps.size() > 1 || (hasGroup && !gaps.empty())) {
                const Message doubt("{} may be one row, or several side by side: give each row a line, evenly spaced",
                                    excerpt(text));
                rows_.size() == 1 || (hasGroup && *gaps.rbegin() > 1) ? fail(*row, doubt) : warn(*row, doubt);
                return;
            }
        }
    }

    void readSurroundings() {
        const GridLine* sizeLine = nullptr;
        const bool isRuledThroughout = rows_.back() - rows_.front() >= 2 * (size_.height - 1);
        const auto isTableHead = [&](const GridLine& rule) {
            return grid_.delimiter == '|' && &rule == rows_.front() + 1;
        };
        for (const GridLine& line : grid_.lines) {
            const bool isAbove = &line < rows_.front();
            if (line.role == Role::Border) {
                const std::string_view text = line.text;
                if (text.find_first_of("=+:|") == std::string_view::npos && widthOf(line.cells) == size_.width) {
                    warn(line, "this line was taken as a border, not as a rank of empty squares");
                } else if (!isAbove && &line < rows_.back() && !isRuledThroughout && !isTableHead(line)) {
                    fail(line, "this line may divide two boards: delete it, or give one board at a time");
                }
            } else if ((!isAbove && &line <= rows_.back()) || line.role == Role::Blank ||
                       (line.role == Role::Numbers && isColumnNumbers(line, size_.width))) {
                continue;
            } else if (line.role == Role::FileLetters) {
                readFileLetters(line);
            } else if (line.role == Role::Numbers && isAbove) {
                if (sizeLine) {
                    keepProse(*sizeLine, false);
                }
                sizeLine = &line;
            } else {
                keepProse(line, isAbove);
            }
        }
        if (sizeLine) {
            checkSize(*sizeLine);
        }
    }

    void readFileLetters(const GridLine& line) {
        fileLetters_ = countFileLetters(line.text);
        if (std::abs(fileLetters_) != size_.width) {
            fail(line, Message("this line names {}, but the rows have {}", counted(std::abs(fileLetters_), "file"),
                               counted(size_.width, "square")));
        }
    }

    /// People give rows first and the format gives the width first, so either order will do.
    void checkSize(const GridLine& line) {
        const std::vector<std::int64_t> numbers = numbersOf(line.text);
        const std::array<std::int64_t, 2> sides{size_.width, size_.height};
        const bool agrees = numbers.size() >= 2 ? std::ranges::is_permutation(std::span(numbers).first(2), sides)
                                                : numbers.size() == 1 && numbers.front() == size_.height;
        if (!agrees) {
            fail(line, Message("this line gives the size as {}, but the grid has {} of {}: correct or delete it",
                               excerpt(trim(line.text, " \t,;")), counted(size_.height, "row"),
                               counted(size_.width, "square")));
        }
        if (numbers.size() > 2) {
            warn(line, {"only the size was read from {}", excerpt(trim(line.text, " \t,;"))});
        }
    }

    void keepProse(const GridLine& line, bool isAbove) {
        const std::string_view text =
            trim(trimInvisible(line.text == line.source->plain ? line.source->original : line.text),
                 grid_.delimiter != 0 ? " \t,;\"" : "");
        if (prose_ == Prose::Refused) {
            fail(line, Message("{} is no row of the board: start a line of text with //", excerpt(text)));
        }
        isAbove ? drawing_.addCaption(line.source->number, text) : drawing_.setAside(line.source->number, text);
    }

    /// Checks the rank numbers, and turns the board so that every square has the name that the labels give it.
    void orient() {
        const auto isLabelled = [](const GridLine* row) { return row->label.has_value(); };
        const auto startsWithLabel = [](const GridLine* row) {
            const std::string_view text = trim(row->text);
            return holdsAny(trim(text.substr(text.starts_with('|') ? 1 : 0), " \t\"").substr(0, 1), kDigits);
        };
        bool flipsRanks = false;
        if (std::ranges::any_of(rows_, isLabelled)) {
            const bool ascends = rows_.size() > 1 && rows_[0]->label < rows_[1]->label;
            const int lowest = (ascends ? rows_.front() : rows_.back())->label == 0 && rows_.size() > 1 ? 0 : 1;
            for (int row = 0; row < size_.height; ++row) {
                if (const int rank = lowest + (ascends ? row : size_.height - 1 - row);
                    rows_[row]->label != rank || startsWithLabel(rows_[row]) != startsWithLabel(rows_.front())) {
                    fail(*rows_[row], Message("on a board of {} this one should be numbered {}: a row is missing, "
                                              "or a digit stands for a square (write . for an empty one)",
                                              counted(size_.height, "row"), rank));
                }
            }
            flipsRanks = ascends && lowest == 1 && fileLetters_ != 0;
            drawing_.countsRowsDown = ascends && !flipsRanks;
        }
        if (flipsRanks) {
            std::ranges::reverse(drawing_.rows);
        }
        if (fileLetters_ < 0) {
            std::ranges::for_each(drawing_.rows, [](Row& row) { std::ranges::reverse(row.symbols); });
        }
        if (flipsRanks || fileLetters_ < 0) {
            warn(*rows_.front(), "the board was turned to bring its square a1 to the bottom left");
        }
    }

    Drawing drawing_;
    GridLines grid_;
    Prose prose_;
    const PieceSet& pieces_;
    int firstLine_;
    /// Point into grid_.lines.
    std::vector<GridLine*> rows_;
    Size size_;
    /// As countFileLetters() gives it.
    int fileLetters_ = 0;
};

} // namespace

Drawing readGrid(std::span<const BodyLine> lines, Prose prose, const PieceSet& pieces) {
    return GridReader(lines, prose, pieces).read();
}

} // namespace chessplan::io
