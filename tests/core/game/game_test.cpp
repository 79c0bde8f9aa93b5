#include "tests/oracles/game_oracle.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

namespace {

Puzzle randomGame(Random& random) {
    Board board({random.between(1, 9), random.between(1, 9)});
    scatter(board, Item::Knight, 1, random);
    scatter(board, Item::Wall, random.below(board.size().area() / 3 + 1), random);
    return {.kind = "game", .board = board};
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithPlayingEveryGameAfterAnyMoves() {
        Random random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            const Puzzle puzzle = randomGame(random);
            Position position = kindOf(puzzle).start(puzzle);
            Budget budget;
            for (bool isOver = false; !isOver;) {
                const Square knight = position.board().pieces().front();
                const GameResult expected = playEveryGame(puzzle.board, knight);
                const Solution solution = solveFrom(puzzle, position, budget);
                QCOMPARE(std::get<Winner>(solution.value), expected.moverWins ? Winner::First : Winner::Second);
                QCOMPARE(std::ssize(solution.moves), expected.length);
                for (int made = 1; made <= expected.length; ++made) {
                    QCOMPARE(playEveryGame(puzzle.board, solution.moves[made - 1].to).length, expected.length - made);
                }
                isOver = kindOf(puzzle).isComplete(puzzle, position);
                QCOMPARE(isOver, expected.length == 0);
                if (!isOver) {
                    const Plan choices = position.legalMovesFrom(knight);
                    position.play(random.pick(choices));
                }
            }
        }
    }

    void marksEverySquareByColourAndLetter() {
        Random random(2);
        for (int trial = 0; trial < 100; ++trial) {
            const Puzzle puzzle = randomGame(random);
            const Solution solution;
            Budget budget;
            const Overlay overlay = kindOf(puzzle).overlays.front().open(puzzle, solution)({}, budget);
            for (int index = 0; index < puzzle.board.size().area(); ++index) {
                const Square square = puzzle.board.size().square(index);
                if (!puzzle.board.isOpen(square)) {
                    QCOMPARE(overlay.shades[index], Overlay::kNoShade);
                    continue;
                }
                const bool wins = playEveryGame(puzzle.board, square).moverWins;
                QCOMPARE(overlay.label(square), wins ? "W" : "L");
                QVERIFY(
                    overlay.legend[static_cast<int>(overlay.shades[index])].text().starts_with(overlay.label(square)));
                QCOMPARE(overlay.tooltip(square).text().find("wins") != std::string::npos, wins);
            }
        }
    }

    void namesTheWinningMove() {
        QCOMPARE(solveNow(puzzleOf("game", ".../..N")).reason().summary,
                 "Moving to a2 leaves the opponent on a losing square.");
        QCOMPARE(solveNow(puzzleOf("game", "#../..N")).reason().summary, "The knight has no move from c1.");
    }

    void claimsNothingWhenCutShort() {
        const Solution solution = solveNow(puzzleOf("game", "..../..../...N"), {.work = 3});
        QCOMPARE(solution.status, Status::Unproven);
        QVERIFY(std::holds_alternative<std::monostate>(solution.value));
    }

    void asksForAKnight() { QCOMPARE(findProblem(puzzleOf("game", "..")), "Add a knight for the players to move."); }
};

CHESSPLAN_TEST(GameTest)
#include "game_test.moc"
