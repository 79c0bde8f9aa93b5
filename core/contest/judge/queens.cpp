#include "core/contest/judge/formats.hpp"
#include "core/contest/judge/scanner.hpp"

namespace chessplan::judge {
namespace {

constexpr int kMostQueens = 9;

Puzzle queensPuzzle(int side) {
    return {.kind = "placement", .board = Board({side, side}), .piece = Item::Queen};
}

void readQueenCount(std::string_view text, const QuerySink& take) {
    Scanner input(text);
    input.skipName("n");
    const int side = input.number("the side n", 1, kMostQueens);
    input.expectEnd();
    take({queensPuzzle(side)});
}

std::vector<Puzzle> everyQueenCount() {
    std::vector<Puzzle> puzzles;
    for (int side = 1; side <= kMostQueens; ++side) {
        puzzles.push_back(queensPuzzle(side));
    }
    return puzzles;
}

} // namespace

JudgeFormat queensFormat() {
    // Doubling the placements with the first queen in one half counts those in the middle twice, or not at all.
    const auto hasAMiddle = [](const Puzzle& puzzle) { return sideOf(puzzle) % 2 == 1 && sideOf(puzzle) > 3; };
    return {
        .id = "leetcode52",
        .name = "LeetCode 52: N-Queens II",
        .site = Site::LeetCode,
        .method = Method{"Solution", "totalNQueens", 1},
        .read = readQueenCount,
        .write = writeSide,
        .answer = answerFullPlacements,
        .queries = {
            .edgeCases =
                [] {
                    return std::vector{queensPuzzle(1), queensPuzzle(2), queensPuzzle(3), queensPuzzle(kMostQueens)};
                },
            .every = everyQueenCount,
            .weight = sideThenWalls,
            .wrongIdeas = {{"mirror", hasAMiddle}}}};
}

} // namespace chessplan::judge
