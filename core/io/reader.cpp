#include "core/io/reader.hpp"

#include "core/solve/registry.hpp"
#include "core/text/text.hpp"

#include <fmt/core.h>

namespace chessplan {
namespace {

struct Line {
    int number = 0;
    std::string_view text;
};

Board readGrid(const std::vector<Line>& rows, bool caseMatters) {
    const Size size{static_cast<int>(rows.front().text.size()), static_cast<int>(rows.size())};
    if (!size.isValid()) {
        throw InputError(rows.front().number, "each side of a board must be from 1 to 1000");
    }
    Board board(size);
    int rank = size.height;
    for (const Line& row : rows) {
        --rank;
        if (std::ssize(row.text) != size.width) {
            throw InputError(row.number, fmt::format("this row has {} squares, not {}", row.text.size(), size.width));
        }
        for (int file = 0; file < size.width; ++file) {
            const std::size_t item = std::string_view(".KNnP#*").find(row.text[file]);
            if (item == std::string_view::npos) {
                throw InputError(row.number, "unknown symbol");
            }
            const bool isWhite = static_cast<Item>(item) == Item::BlackKnight && !caseMatters;
            board.put({file, rank}, isWhite ? Item::Knight : static_cast<Item>(item));
        }
    }
    return board;
}

void readList(Board& board, Item item, Line line) {
    for (std::string_view rest = line.text; !rest.empty();) {
        const std::string_view name = rest.substr(0, rest.find(' '));
        const std::optional<Square> square = parseSquare(name);
        if (!square || !board.size().contains(*square)) {
            throw InputError(line.number, "not a square of this board");
        }
        board.put(*square, item);
        rest = trim(rest.substr(name.size()));
    }
}

} // namespace

ReadResult readPuzzle(std::string_view bytes, std::string_view kind) {
    ReadResult result{.puzzle = {.kind = std::string(kind)}};
    Puzzle& puzzle = result.puzzle;
    std::vector<std::vector<Line>> grids(1);
    std::map<std::string, Line> keys;
    for (int number = 1; !bytes.empty(); ++number) {
        const std::size_t end = std::min(bytes.find('\n'), bytes.size() - 1);
        const std::string_view text = trim(bytes.substr(0, end + 1));
        bytes.remove_prefix(end + 1);
        if (text == "chessplan 1") {
            result.isPuzzleFile = true;
        } else if (text.starts_with("//")) {
            puzzle.comments.emplace_back(text.substr(2));
        } else if (text == "goal:") {
            grids.emplace_back();
        } else if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
            keys[toLower(text.substr(0, colon))] = {number, trim(text.substr(colon + 1))};
        } else if (!text.empty()) {
            grids.back().push_back({number, text});
        }
    }
    if (keys.contains("puzzle")) {
        puzzle.kind = keys["puzzle"].text;
    }
    const PuzzleKind* found = findKind(puzzle.kind);
    if (!found) {
        throw KindNeeded(1, "name a kind of puzzle");
    }
    puzzle.title = keys["title"].text;
    if (!grids.front().empty()) {
        puzzle.board = readGrid(grids.front(), found->allows(Item::BlackKnight));
    } else if (const std::optional<Size> size = parseSize(keys["size"].text); size && size->isValid()) {
        puzzle.board = Board(*size);
    } else {
        throw InputError(1, "there is no board");
    }
    for (const Item item : {Item::King, Item::Knight, Item::Pawn, Item::Wall, Item::Target}) {
        readList(puzzle.board, item, keys[std::string(nameOf(item)) + (item == Item::Target ? "" : "s")]);
    }
    if (grids.size() > 1 && !grids.back().empty()) {
        puzzle.goal = readGrid(grids.back(), true);
    }
    for (const OptionSpec& option : found->options) {
        if (const std::string_view value = keys[std::string(option.key)].text; !value.empty()) {
            puzzle.options[std::string(option.key)] = parseInteger(value).value_or(value == "yes");
        }
    }
    return result;
}

} // namespace chessplan
