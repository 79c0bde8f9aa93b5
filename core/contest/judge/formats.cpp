#include "core/contest/judge/formats.hpp"

#include "core/engine/analysis.hpp"

#include <algorithm>
#include <stdexcept>

namespace chessplan::judge {
namespace {

void requireSettled(bool isSettled, const Budget& budget) {
    if (!isSettled && budget.shortage() == Budget::Shortage::Memory) {
        throw std::bad_alloc();
    }
    if (!isSettled) {
        throw std::logic_error("a query within the judge's limits was not solved");
    }
}

} // namespace

Puzzle loneKnightPuzzle(std::string_view kind, Size size, Square knight) {
    Puzzle puzzle{.kind = std::string(kind), .board = Board(size)};
    puzzle.board.put(knight, Item::Knight);
    return puzzle;
}

Puzzle hopPuzzle(Board board, Item piece, Square start, Square target) {
    board.put(start, piece);
    board.put(target, Item::Target);
    return {.kind = "hop", .board = std::move(board)};
}

Square startOf(const Puzzle& puzzle) {
    return puzzle.board.pieces().front();
}

std::vector<Puzzle> edgeLoneKnightPuzzles(std::string_view kind, Size size) {
    std::vector<Puzzle> puzzles;
    for (const int place : {0, size.width - 1, size.area() - size.width, size.area() - 1,
                            size.height / 2 * size.width + size.width / 2}) {
        puzzles.push_back(loneKnightPuzzle(kind, size, squareInReadingOrder(size, place)));
    }
    return puzzles;
}

std::vector<Puzzle> everyLoneKnightPuzzle(std::string_view kind, Size size) {
    std::vector<Puzzle> puzzles;
    puzzles.reserve(size.area());
    for (int place = 0; place < size.area(); ++place) {
        puzzles.push_back(loneKnightPuzzle(kind, size, squareInReadingOrder(size, place)));
    }
    return puzzles;
}

Square squareInReadingOrder(Size size, int place) {
    return {place % size.width, size.height - 1 - place / size.width};
}

std::int64_t readingOrderOfKnight(const Puzzle& puzzle) {
    const Square knight = startOf(puzzle);
    const Size size = puzzle.board.size();
    return size.index({knight.file, size.height - 1 - knight.rank});
}

std::string writeKnight(const Puzzle& puzzle) {
    return fmt::format("{} {}\n", startOf(puzzle).file + 1, puzzle.board.size().height - startOf(puzzle).rank);
}

std::int64_t sideOf(const Puzzle& puzzle) {
    return puzzle.board.size().width;
}

std::string writeSide(const Puzzle& puzzle) {
    return fmt::format("{}\n", sideOf(puzzle));
}

std::int64_t sideThenWalls(const Puzzle& puzzle) {
    return sideOf(puzzle) * kMaxSide * kMaxSide + puzzle.board.count(Item::Wall);
}

std::string writeWalls(const Board& board, char wall) {
    std::string text;
    for (int place = 0; place < board.size().area(); ++place) {
        text += board.isOpen(squareInReadingOrder(board.size(), place)) ? '.' : wall;
        text += (place + 1) % board.size().width == 0 ? "\n" : "";
    }
    return text;
}

void scatterWalls(Board& board, Random& random, double chance) {
    for (const Square square : board.squaresOf(Item::Empty)) {
        if (random.fraction() < chance && square != board.target()) {
            board.put(square, Item::Wall);
        }
    }
}

std::vector<Puzzle> withFewerWalls(const Puzzle& puzzle) {
    constexpr std::size_t kEnough = 100;
    const std::vector<Square> walls = puzzle.board.squaresOf(Item::Wall);
    std::vector<Puzzle> variations;
    for (std::size_t stretch = walls.size(); stretch > 0 && variations.size() < kEnough; stretch /= 2) {
        for (std::size_t wall = 0; wall < walls.size(); ++wall) {
            (wall % stretch == 0 ? variations.emplace_back(puzzle) : variations.back())
                .board.put(walls[wall], Item::Empty);
        }
    }
    return variations;
}

Solution solveQuery(const Puzzle& puzzle) {
    Budget budget;
    Solution solution = solve(puzzle, budget);
    requireSettled(solution.status != Status::Unproven, budget);
    return solution;
}

std::int64_t lengthOf(const Puzzle& puzzle) {
    return solveQuery(puzzle).count().value_or(-1);
}

std::string answerLength(const Puzzle& puzzle) {
    return fmt::format("{}\n", lengthOf(puzzle));
}

std::string answerFullPlacements(const Puzzle& puzzle) {
    Budget budget;
    const auto [best, count] = countPlans(puzzle, budget);
    requireSettled(count.has_value(), budget);
    return best.count() == puzzle.board.size().height ? count->plans + '\n' : "0\n";
}

} // namespace chessplan::judge
