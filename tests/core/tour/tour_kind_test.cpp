#include "core/board/replay.hpp"
#include "tests/oracles/tour_oracle.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

namespace {

std::string sortedNames(std::span<const Square> unsorted) {
    std::vector<Square> squares(unsorted.begin(), unsorted.end());
    std::ranges::sort(squares);
    std::string names;
    for (const Square square : squares) {
        names += (names.empty() ? "" : " ") + nameOf(square);
    }
    return names;
}

Solution restAfter(const Puzzle& puzzle, std::initializer_list<std::string_view> path) {
    Position position = kindOf(puzzle).start(puzzle);
    for (const auto* name = path.begin() + 1; name != path.end(); ++name) {
        position.play({*parseSquare(name[-1]), *parseSquare(*name)});
    }
    Budget budget;
    return solveFrom(puzzle, position, budget);
}

} // namespace

class TourKindTest : public QObject {
    Q_OBJECT

private slots:
    void namesItsArgument_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<bool>("isClosed");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("squares");
        QTest::newRow("one square") << "N" << true << "too few"
                                    << "a1";
        QTest::newRow("out of reach") << ".../.../N.." << false << "cannot get from a1 to b2"
                                      << "b2";
        QTest::newRow("colours") << ".../.../..." << true << "5 dark squares and 4 light"
                                 << "a1 a3 b2 c1 c3";
        QTest::newRow("wrong colour") << ".../.../.N." << false << "light square b1"
                                      << "a1 a3 b2 c1 c3";
        QTest::newRow("outer ranks") << "..../..../..../...." << true << "outer ranks"
                                     << "a1 a4 b1 b4 c1 c4 d1 d4";
        QTest::newRow("dead end") << ".../##./.../..." << true << "c1 is through a2"
                                  << "c1";
        QTest::newRow("two dead ends") << "N../##./..." << false << "two dead ends"
                                       << "c1 c3";
        QTest::newRow("three dead ends") << ".../..#/#../..." << false << "three dead ends"
                                         << "a4 b1 b4";
        QTest::newRow("dark dead end") << ".#./.#./.../N.." << false << "must be light"
                                       << "c1";
        QTest::newRow("too few links") << ".../.../.#./.#." << false << "need 3 links"
                                       << "a4 c4";
        QTest::newRow("forced moves") << ".../.../.#./..." << false << "c1 is left with too few"
                                      << "c1";
    }

    void namesItsArgument() {
        QFETCH(QString, rows);
        QFETCH(bool, isClosed);
        QFETCH(QString, words);
        QFETCH(QString, squares);
        const Solution solution = solveNow(tourPuzzle(boardOf(rows.toStdString()), isClosed));
        QCOMPARE(solution.status, Status::Impossible);
        QVERIFY2(solution.reason().text().find(words.toStdString()) != std::string::npos,
                 solution.reason().text().c_str());
        QCOMPARE(QString::fromStdString(sortedNames(solution.proof.evidence())), squares);
    }

    void saysWhenTheProofIsASearch() {
        for (const Puzzle& puzzle :
             {tourPuzzle(Board({4, 4}), false), tourPuzzle(boardOf("N#..#/#..../....#/...../#...."), true)}) {
            const Solution solution = solveNow(puzzle);
            QCOMPARE(solution.status, Status::Impossible);
            QVERIFY2(solution.reason().argument.text().starts_with("The proof is a search."),
                     solution.reason().argument.text().c_str());
        }
    }

    void handlesTheSmallestBoards() {
        QCOMPARE(solveNow(tourPuzzle(boardOf("."), false)).count(), 0);
        QCOMPARE(solveNow(tourPuzzle(boardOf("N#"), false)).count(), 0);
        QCOMPARE(solveNow(tourPuzzle(boardOf("##N/.##"), false)).count(), 1);
        QCOMPARE(solveNow(tourPuzzle(boardOf("##N/.##"), true)).count(), 2);
        QCOMPARE(solveNow(tourPuzzle(boardOf(".."), true)).status, Status::Impossible);
        QVERIFY(findProblem(tourPuzzle(boardOf("##"), false)));
    }

    void isNotCompleteBeforeTheHopBack() {
        const Puzzle puzzle = tourPuzzle(boardOf(".../.#./..."), true);
        const Plan plan = solveNow(puzzle).moves;
        QCOMPARE(plan.size(), 8U);
        Position position = kindOf(puzzle).start(puzzle);
        QVERIFY(!replay(position, std::span(plan).first(7)));
        QVERIFY(!kindOf(puzzle).isComplete(puzzle, position));
        Budget budget;
        QCOMPARE(solveFrom(puzzle, position, budget).moves, Plan{plan.back()});
    }

    void saysWhyAnAttemptIsLost() {
        const Puzzle closed = tourPuzzle(Board({8, 8}), true);
        QCOMPARE(restAfter(closed, {"a1", "b3", "d4"}).count(), 62);
        QCOMPARE(restAfter(closed, {"a1", "b3", "d4", "c2"}).reason().summary, "There is no way back to a1.");
        const Solution cutOff = restAfter(tourPuzzle(Board({8, 8}), false), {"b3", "d4", "c2", "e3"});
        QCOMPARE(cutOff.status, Status::Impossible);
        QCOMPARE(sortedNames(cutOff.proof.evidence()), "a1");
    }

    void countsOnwardMovesAtEveryStep() {
        const Puzzle puzzle = tourPuzzle(boardOf("#..../...../...../...../....."), false);
        const Solution solution = solveNow(puzzle);
        QCOMPARE(solution.count(), 23);
        const OverlaySource source = kindOf(puzzle).findOverlay("onward")->open(puzzle, solution);
        Position position = kindOf(puzzle).start(puzzle);
        for (int step = 1; step <= 23; ++step) {
            const Move move = solution.moves[step - 1];
            position.play(move);
            Budget budget;
            const Overlay overlay = source({.step = step}, budget);
            for (int index = 0; index < 25; ++index) {
                const Square square = puzzle.board.size().square(index);
                const auto isAhead = [&](Square at) { return puzzle.board.isOpen(at) && !position.wasVisited(at); };
                const auto onward =
                    std::ranges::count_if(stepsOf(Item::Knight), [&](Step by) { return isAhead(square + by); });
                const bool isShown = isAhead(square) || square == move.to;
                QCOMPARE(overlay.label(square), isShown ? std::to_string(onward) : "");
                QCOMPARE(overlay.shades[index] != Overlay::kNoShade, isShown);
                QVERIFY(!overlay.tooltip(square).empty());
            }
        }
    }

    void showsOnwardMovesWithNoPlan() {
        const Puzzle puzzle = tourPuzzle(boardOf(".../.../N.."), false);
        const Solution solution = solveNow(puzzle);
        Budget budget;
        const Overlay overlay = kindOf(puzzle).findOverlay("onward")->open(puzzle, solution)({.step = 5}, budget);
        QCOMPARE(overlay.label({1, 1}), "0");
        QCOMPARE(overlay.tooltip({1, 2}), "1 onward move left");
    }
};

CHESSPLAN_TEST(TourKindTest)
#include "tour_kind_test.moc"
