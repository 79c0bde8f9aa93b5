#include "core/contest/judge/formats.hpp"

#include "core/engine/solver.hpp"

#include <algorithm>
#include <stdexcept>

namespace chessplan::judge {

Puzzle loneKnightPuzzle(std::string_view kind, Size size, Square knight) {
    Puzzle puzzle{.kind = std::string(kind), .board = Board(size)};
    puzzle.board.put(knight, Item::Knight);
    return puzzle;
}

Square knightOf(const Puzzle& puzzle) {
    return puzzle.board.pieces().front();
}

bool isCorner(Size size, Square square) {
    return (square.file == 0 || square.file == size.width - 1) && (square.rank == 0 || square.rank == size.height - 1);
}

std::vector<Puzzle> everyLoneKnightPuzzle(std::string_view kind, Size size) {
    std::vector<Puzzle> puzzles;
    puzzles.reserve(size.area());
    for (int place = 0; place < size.area(); ++place) {
        puzzles.push_back(loneKnightPuzzle(kind, size, squareInReadingOrder(size, place)));
    }
    std::ranges::stable_partition(puzzles, [size](const Puzzle& puzzle) { return isCorner(size, knightOf(puzzle)); });
    return puzzles;
}

Square squareInReadingOrder(Size size, int place) {
    return {place % size.width, size.height - 1 - place / size.width};
}

std::int64_t readingOrderOfKnight(const Puzzle& puzzle) {
    const Square knight = knightOf(puzzle);
    const Size size = puzzle.board.size();
    return size.index({knight.file, size.height - 1 - knight.rank});
}

std::string writeKnights(std::span<const Puzzle> puzzles) {
    std::string text;
    for (const Puzzle& puzzle : puzzles) {
        text += fmt::format("{} {}\n", knightOf(puzzle).file + 1, puzzle.board.size().height - knightOf(puzzle).rank);
    }
    return text;
}

Solution solveQuery(const Puzzle& puzzle) {
    Budget budget;
    Solution solution = solve(puzzle, budget);
    if (solution.status != Status::Solved && budget.shortage() == Budget::Shortage::Memory) {
        throw std::bad_alloc();
    }
    if (solution.status != Status::Solved) {
        throw std::logic_error("a query within the judge's limits was not solved: " + solution.reason().text());
    }
    return solution;
}

} // namespace chessplan::judge
