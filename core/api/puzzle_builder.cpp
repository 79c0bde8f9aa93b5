#include <chessplan/chessplan.hpp>

#include "core/base/text.hpp"
#include "core/board/item.hpp"

namespace chessplan {
namespace {

Square squareNamed(std::string_view name) {
    const std::optional<Square> square = parseSquare(name);
    return square ? *square : throw Refusal({"{} is not a square", excerpt(name)});
}

void writeSymbol(std::string& cells, Size size, char symbol, Square square) {
    if (!size.contains(square)) {
        throw Refusal(
            {"file {} and rank {}, counted from 0, are off the {} board", square.file, square.rank, nameOf(size)});
    }
    if (!isFreeLetter(symbol) && std::ranges::count(kItemTypes, symbol, &ItemType::symbol) == 0) {
        throw Refusal({"{} is no symbol of a grid", excerpt({&symbol, 1})});
    }
    cells.resize(size.area(), '.');
    cells[size.index(square)] = symbol;
}

std::string gridOf(const std::string& cells, int width) {
    std::string grid;
    for (std::size_t end = cells.size(); end > 0; end -= width) {
        grid.append(cells, end - width, width).push_back('\n');
    }
    return grid;
}

} // namespace

PuzzleBuilder::PuzzleBuilder(std::string_view kind, int width, int height) : width_(width), height_(height) {
    if (!Size{width, height}.isValid()) {
        throw Refusal({"each side of a board must be from 1 to {}", kMaxSide});
    }
    set("puzzle", kind).put('.', 0, 0);
}

PuzzleBuilder& PuzzleBuilder::put(char symbol, std::string_view square) {
    const auto [file, rank] = squareNamed(square);
    return put(symbol, file, rank);
}

PuzzleBuilder& PuzzleBuilder::put(char symbol, int file, int rank) {
    // The target has a line of its own, since it may lie under the piece.
    std::string unused;
    writeSymbol(symbol == '*' ? unused : board_, {width_, height_}, symbol, {file, rank});
    return symbol == '*' ? set("target", nameOf(Square{file, rank})) : *this;
}

PuzzleBuilder& PuzzleBuilder::putInGoal(char symbol, std::string_view square) {
    writeSymbol(goal_, {width_, height_}, symbol, squareNamed(square));
    return *this;
}

PuzzleBuilder& PuzzleBuilder::set(std::string_view key, std::string_view value) {
    header_[printable(key)] = printable(value);
    return *this;
}

PuzzleBuilder& PuzzleBuilder::play(std::string_view from, std::string_view to) {
    const std::string move = (from.empty() ? "" : nameOf(squareNamed(from)) + '-') + nameOf(squareNamed(to));
    header_["plan"] += ' ' + move;
    return *this;
}

std::string PuzzleBuilder::text() const {
    std::string text = "chessplan 2\n";
    for (const auto& [key, value] : header_) {
        text += fmt::format("{}: {}\n", key, trim(value));
    }
    text += '\n' + gridOf(board_, width_);
    std::string goal = goal_;
    std::ranges::transform(board_, goal_, goal.begin(),
                           [](char start, char end) { return start == '#' && end == '.' ? start : end; });
    return goal.empty() ? text : text + "goal:\n" + gridOf(goal, width_);
}

} // namespace chessplan
