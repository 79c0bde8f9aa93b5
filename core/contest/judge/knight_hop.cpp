// The two problems that ask for a knight's distance on a chessboard.
#include "core/contest/judge/formats.hpp"
#include "core/contest/judge/scanner.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace chessplan::judge {
namespace {

Puzzle chessboardHop(Square start, Square target) {
    return hopPuzzle(Board(kChessboard), Item::Knight, start, target);
}

/// The two squares close together, and then near a1.
std::int64_t hopWeight(const Puzzle& puzzle) {
    const Square start = startOf(puzzle);
    const Square target = *puzzle.board.target();
    const Step apart = target - start;
    const int span = std::max(std::abs(apart.files), std::abs(apart.ranks));
    return (span * kChessboard.area() + kChessboard.index(start)) * kChessboard.area() + kChessboard.index(target);
}

/// No move at all, each corner, and the longest trips.
std::vector<Puzzle> hopEdgeCases() {
    std::vector<Puzzle> puzzles;
    for (std::string_view rest = "a1 a1 a1 b3 a1 b1 d4 f6 h8 h8 h1 a1 a8 h1 h8 a1"; !rest.empty();) {
        const Square start = *parseSquare(takeWord(rest));
        puzzles.push_back(chessboardHop(start, *parseSquare(takeWord(rest))));
    }
    return puzzles;
}

std::vector<Puzzle> everyHop() {
    std::vector<Puzzle> puzzles;
    for (int start = 0; start < kChessboard.area(); ++start) {
        for (int target = 0; target < kChessboard.area(); ++target) {
            puzzles.push_back(chessboardHop(kChessboard.square(start), kChessboard.square(target)));
        }
    }
    return puzzles;
}

bool isShorterOffTheBoard(const Puzzle& puzzle) {
    constexpr Step kMargin{2, 2};
    return lengthOf(hopPuzzle(Board({12, 12}), Item::Knight, startOf(puzzle) + kMargin,
                              *puzzle.board.target() + kMargin)) < lengthOf(puzzle);
}

QuerySource hopQueries() {
    return {.edgeCases = hopEdgeCases,
            .every = everyHop,
            .weight = hopWeight,
            .wrongIdeas = {{"no-edge", isShorterOffTheBoard}}};
}

void readKnightHop(std::string_view text, const QuerySink& take) {
    Scanner input(text);
    const auto readSquare = [&input](const Message& x, const Message& y) {
        return Square{input.number(x, 1, kChessboard.width) - 1, input.number(y, 1, kChessboard.height) - 1};
    };
    const Square start = readSquare("the start's x", "the start's y");
    const Square target = readSquare("the target's x", "the target's y");
    input.expectEnd();
    take({chessboardHop(start, target)});
}

std::string writeKnightHop(const Puzzle& puzzle) {
    const Square start = startOf(puzzle);
    const Square target = *puzzle.board.target();
    return fmt::format("{} {}\n{} {}\n", start.file + 1, start.rank + 1, target.file + 1, target.rank + 1);
}

void readKnightMoves(std::string_view text, const QuerySink& take) {
    for (Scanner input(text); !input.atEnd();) {
        const int line = input.line();
        const Square start = input.square("the start", kChessboard);
        take({chessboardHop(start, input.square("the target", kChessboard)), line});
    }
}

std::string writeKnightMoves(const Puzzle& puzzle) {
    return fmt::format("{} {}\n", nameOf(startOf(puzzle)), nameOf(*puzzle.board.target()));
}

std::string answerKnightMoves(const Puzzle& puzzle) {
    return fmt::format("To get from {} to {} takes {} knight moves.\n", nameOf(startOf(puzzle)),
                       nameOf(*puzzle.board.target()), lengthOf(puzzle));
}

} // namespace

JudgeFormat knightHopFormat() {
    return {.id = "ccc10j5",
            .name = "CCC 2010 J5: Knight Hop",
            .read = readKnightHop,
            .write = writeKnightHop,
            .answer = answerLength,
            .queries = hopQueries()};
}

JudgeFormat knightMovesFormat() {
    return {.id = "uva439",
            .name = "UVa 439: Knight Moves",
            .queriesPerInput = kChessboard.area() * kChessboard.area(),
            .read = readKnightMoves,
            .write = writeKnightMoves,
            .answer = answerKnightMoves,
            .queries = hopQueries()};
}

} // namespace chessplan::judge
