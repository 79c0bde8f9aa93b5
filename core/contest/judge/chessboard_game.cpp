#include "core/contest/judge/formats.hpp"
#include "core/contest/judge/scanner.hpp"

#include <fmt/core.h>

namespace chessplan::judge {
namespace {

constexpr Size kGameBoard{15, 15};

void readGames(std::string_view text, const QuerySink& take) {
    Scanner input(text);
    for (int left = input.number("the number of games", 0, kMaxQueryCount); left > 0; --left) {
        const Square knight = input.columnAndRow(kGameBoard);
        take({loneKnightPuzzle("game", kGameBoard, knight), input.line()});
    }
    input.expectEnd();
}

std::string writeGames(std::span<const Puzzle> puzzles) {
    return fmt::format("{}\n{}", puzzles.size(), writeKnights(puzzles));
}

std::string answerGame(const Puzzle& puzzle) {
    return std::get<Winner>(solveQuery(puzzle).value) == Winner::First ? "First\n" : "Second\n";
}

} // namespace

JudgeFormat chessboardGameFormat() {
    return {.id = "chessboard-game",
            .name = "HackerRank: A Chessboard Game",
            .queriesPerInput = kGameBoard.area(),
            .read = readGames,
            .write = writeGames,
            .answer = answerGame,
            .queries = {.listed = [] { return everyLoneKnightPuzzle("game", kGameBoard); },
                        .weight = readingOrderOfKnight}};
}

} // namespace chessplan::judge
