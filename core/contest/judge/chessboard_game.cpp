#include "core/contest/judge/formats.hpp"
#include "core/contest/judge/scanner.hpp"

#include <utility>

namespace chessplan::judge {
namespace {

constexpr Size kGameBoard{15, 15};

void readGames(std::string_view text, const QuerySink& take) {
    Scanner input(text);
    std::optional<Warning> excess;
    for (int left = input.count("the number of games", 1, kGameBoard.area(), excess); left > 0; --left) {
        const Square knight = input.columnAndRow(kGameBoard);
        take({loneKnightPuzzle("game", kGameBoard, knight), input.line(), {}, std::exchange(excess, {})});
    }
    input.expectEnd();
}

std::string answerGame(const Puzzle& puzzle) {
    return std::get<Winner>(solveQuery(puzzle).value) == Winner::First ? "First\n" : "Second\n";
}

bool losesWithAMoveToMake(const Puzzle& puzzle) {
    const std::int64_t moves = std::ssize(solveQuery(puzzle).moves);
    return moves > 0 && moves % 2 == 0;
}

} // namespace

JudgeFormat chessboardGameFormat() {
    return {.id = "chessboard-game",
            .name = "HackerRank: A Chessboard Game",
            .site = Site::HackerRank,
            .queriesPerInput = kGameBoard.area(),
            .frame = JudgeFormat::Frame::CountFirst,
            .read = readGames,
            .write = writeKnight,
            .answer = answerGame,
            .queries = {.edgeCases = [] { return edgeLoneKnightPuzzles("game", kGameBoard); },
                        .every = [] { return everyLoneKnightPuzzle("game", kGameBoard); },
                        .weight = readingOrderOfKnight,
                        .wrongIdeas = {{"any-move-wins", losesWithAMoveToMake}}}};
}

} // namespace chessplan::judge
