// The two problems that ask for a knight's distance on a chessboard.
#include "core/contest/judge/formats.hpp"
#include "core/contest/judge/scanner.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace chessplan::judge {
namespace {

Puzzle hopPuzzle(Square start, Square target) {
    Puzzle puzzle = loneKnightPuzzle("hop", kChessboard, start);
    puzzle.board.put(target, Item::Target);
    return puzzle;
}

/// The two squares close together, and then near a1.
std::int64_t hopWeight(const Puzzle& puzzle) {
    const Square start = knightOf(puzzle);
    const Square target = *puzzle.board.target();
    const Step apart = target - start;
    const int span = std::max(std::abs(apart.files), std::abs(apart.ranks));
    return (span * kChessboard.area() + kChessboard.index(start)) * kChessboard.area() + kChessboard.index(target);
}

/// Corners are where a knight runs out of room, and no move at all is the other usual slip.
std::vector<Puzzle> everyHop() {
    std::vector<Puzzle> puzzles;
    for (int start = 0; start < kChessboard.area(); ++start) {
        for (int target = 0; target < kChessboard.area(); ++target) {
            puzzles.push_back(hopPuzzle(kChessboard.square(start), kChessboard.square(target)));
        }
    }
    std::ranges::stable_partition(puzzles, [](const Puzzle& puzzle) {
        const Square start = knightOf(puzzle);
        const Square target = *puzzle.board.target();
        return start == target || isCorner(kChessboard, start) || isCorner(kChessboard, target);
    });
    return puzzles;
}

constexpr QuerySource kHopQueries{.listed = everyHop, .weight = hopWeight};

void readKnightHop(std::string_view text, const QuerySink& take) {
    Scanner input(text);
    const auto readSquare = [&input](const Message& x, const Message& y) {
        return Square{input.number(x, 1, kChessboard.width) - 1, input.number(y, 1, kChessboard.height) - 1};
    };
    const Square start = readSquare("the start's x", "the start's y");
    const Square target = readSquare("the target's x", "the target's y");
    input.expectEnd();
    take({hopPuzzle(start, target)});
}

std::string writeKnightHop(std::span<const Puzzle> puzzles) {
    const Square start = knightOf(puzzles.front());
    const Square target = *puzzles.front().board.target();
    return fmt::format("{} {}\n{} {}\n", start.file + 1, start.rank + 1, target.file + 1, target.rank + 1);
}

void readKnightMoves(std::string_view text, const QuerySink& take) {
    for (Scanner input(text); !input.atEnd();) {
        const int line = input.line();
        const Square start = input.square("the start", kChessboard);
        take({hopPuzzle(start, input.square("the target", kChessboard)), line});
    }
}

std::string writeKnightMoves(std::span<const Puzzle> puzzles) {
    std::string text;
    for (const Puzzle& puzzle : puzzles) {
        text += fmt::format("{} {}\n", nameOf(knightOf(puzzle)), nameOf(*puzzle.board.target()));
    }
    return text;
}

std::string answerKnightMoves(const Puzzle& puzzle) {
    return fmt::format("To get from {} to {} takes {} knight moves.\n", nameOf(knightOf(puzzle)),
                       nameOf(*puzzle.board.target()), solveQuery(puzzle).moves.size());
}

} // namespace

JudgeFormat knightHopFormat() {
    return {.id = "ccc10j5",
            .name = "CCC 2010 J5: Knight Hop",
            .read = readKnightHop,
            .write = writeKnightHop,
            .answer = [](const Puzzle& puzzle) { return fmt::format("{}\n", solveQuery(puzzle).moves.size()); },
            .queries = kHopQueries};
}

JudgeFormat knightMovesFormat() {
    return {.id = "uva439",
            .name = "UVa 439: Knight Moves",
            .queriesPerInput = 64,
            .read = readKnightMoves,
            .write = writeKnightMoves,
            .answer = answerKnightMoves,
            .queries = kHopQueries};
}

} // namespace chessplan::judge
