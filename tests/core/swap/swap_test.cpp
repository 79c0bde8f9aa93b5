#include "core/puzzles/swap/swap.hpp"
#include "tests/oracles/swap_oracle.hpp"
#include "tests/support/heap_meter.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

class SwapTest : public QObject {
    Q_OBJECT

    static Puzzle between(const Board& start, const Board& goal) {
        return {.kind = "swap", .board = start, .goal = goal};
    }

    static void checkAnswer(const Puzzle& puzzle, std::optional<int> fewest) {
        const Solution solution = solveNow(puzzle);
        const std::string name = rowsOf(puzzle.board) + " to " + rowsOf(*kindOf(puzzle).goalOf(puzzle));
        QVERIFY2(solution.status == (fewest ? Status::Solved : Status::Impossible), name.c_str());
        QVERIFY2(solution.count() == fewest && solution.bound == fewest, name.c_str());
        QVERIFY2(fewest == 0 || (!solution.reason().argument.empty() && !solution.proof.evidence().empty()),
                 name.c_str());
    }

private slots:
    void givesTheReasonThatIsTheProof_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("goal");
        QTest::addColumn<int>("moves");
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("squares");
        QTest::newRow("done") << "Nn"
                              << "Nn" << 0 << "already" << 0;
        QTest::newRow("counts") << "n.../..../N..N"
                                << "" << -1 << "has 2 white knights, and the goal has 1" << 2;
        QTest::newRow("sealed") << ".../Nn."
                                << ".../.nN" << -1 << "around a1 is sealed off" << 2;
        QTest::newRow("no move") << "Nn"
                                 << "" << -1 << "enter or leave a1" << 1;
        QTest::newRow("full") << "nnnn/nnnn/NNNN/NNNN"
                              << "" << -1 << "no empty square" << 16;
        QTest::newRow("corridor") << "N...n/....."
                                  << "" << -1 << "in a corridor" << 3;
        QTest::newRow("ring") << "n.n/.../N.N"
                              << "n.N/.../N.n" << -1 << "in a ring" << 8;
        QTest::newRow("dead end") << "nnnnn/nnn.n/n#nnn/nnnnn/Nnnnn"
                                  << "nnnnn/nnn.n/n#nnn/nnnnn/nNnnn" << -1 << "from a1 to c2" << 2;
        QTest::newRow("Guarini") << "n.n/.../N.N"
                                 << "" << 16 << "round it in order" << 8;
        QTest::newRow("ten squares") << "n###/...N/nN.#/..##"
                                     << "" << 40 << "the proof is a search" << 4;
        QTest::newRow("room") << "n.../..../..../...N"
                              << "" << 4 << "meets that bound" << 2;
    }

    void givesTheReasonThatIsTheProof() {
        QFETCH(QString, start);
        QFETCH(QString, goal);
        QFETCH(int, moves);
        QFETCH(QString, words);
        QFETCH(int, squares);
        Puzzle puzzle = puzzleOf("swap", start.toStdString());
        if (!goal.isEmpty()) {
            puzzle.goal = boardOf(goal.toStdString());
        }
        const Solution solution = solveNow(puzzle);
        QCOMPARE(solution.status, moves < 0 ? Status::Impossible : Status::Solved);
        QCOMPARE(solution.count().value_or(-1), moves);
        QVERIFY2(QString::fromStdString(solution.reason().text()).contains(words), solution.reason().text().c_str());
        QCOMPARE(std::ssize(solution.proof.evidence()), squares);
    }

    void agreesWithBruteForce() {
        Random random(1);
        for (int run = 0; run < 300; ++run) {
            const Size size{random.between(2, 5), random.between(3, 4)};
            const int open = std::min(size.area(), random.between(8, 12));
            const int whites = random.between(1, open / 2);
            const int blacks = run % 2 == 0 ? whites : random.below(open - whites);
            const Board start = randomSwapBoard(size, size.area() - open, whites, blacks, random);
            const SwapTable table(start);
            const Board traded = findKind("swap")->defaultGoal(start);
            checkAnswer({.kind = "swap", .board = start}, table.movesTo(traded));
            for (const Board& goal : {withKnightsShuffled(start, random), afterRandomMoves(start, 300, random)}) {
                checkAnswer(between(start, goal), table.movesTo(goal));
            }
        }
    }

    void agreesWithBruteForceOnRingsAndPaths() {
        Random random(6);
        for (int run = 0; run < 300; ++run) {
            Board start = boardOf(
                random.pick(std::array{".../.#./...", "#../.#./...", "..../.##./.##./....", "......./......."}));
            scatter(start, Item::Knight, random.between(1, 4), random);
            scatter(start, Item::BlackKnight, random.below(4), random);
            const SwapTable table(start);
            for (const Board& goal : {withKnightsShuffled(start, random), afterRandomMoves(start, 300, random)}) {
                checkAnswer(between(start, goal), table.movesTo(goal));
            }
        }
    }

    void agreesWithPlainAStarOnLargerBoards() {
        Random random(2);
        for (int run = 0; run < 30; ++run) {
            const Size size{random.between(4, 6), random.between(4, 5)};
            const Board start = randomSwapBoard(size, 0, random.between(3, 6), random.between(3, 6), random);
            const Board goal = withKnightsShuffled(start, random);
            checkAnswer(between(start, goal), swapByPlainAStar(start, goal));
        }
    }

    void findsTheFewestMovesWithinALimit() {
        Random random(3);
        const Board goal = boardOf("nnnnn/Nnnnn/NN.nn/NNNNn/NNNNN");
        const SwapTable table(goal, 10);
        for (int run = 0; run < 300; ++run) {
            const Board start = afterRandomMoves(goal, random.below(30), random);
            const std::optional<int> fewest = table.movesTo(start);
            QCOMPARE(fewestSwapMoves(start, goal, 10), fewest);
            if (fewest) {
                QCOMPARE(fewestSwapMoves(start, goal, *fewest), fewest);
                QVERIFY(!fewestSwapMoves(start, goal, *fewest - 1));
            }
        }
        QVERIFY(!fewestSwapMoves(boardOf("N../..."), boardOf("n../..."), 10));
        QCOMPARE(fewestSwapMoves(boardOf("Nn./..."), boardOf(".n./..N"), std::numeric_limits<int>::max()), 1);
    }

    void refusesALimitedSearchWhoseTablesPassTheMemoryCap() {
        Board start({1000, 1000});
        for (int file = 0; file < 300; ++file) {
            start.put({file, 0}, Item::Knight);
            start.put({file, 999}, Item::BlackKnight);
        }
        const Board goal = findKind("swap")->defaultGoal(start);
        const HeapMeter meter;
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, fewestSwapMoves(start, goal, 1));
        QVERIFY(meter.peakBytes() < Limits().memoryBytes);
    }

    void solvesOnFromAnyPosition() {
        const Puzzle puzzle = puzzleOf("swap", "nnn/.../.../NNN");
        Position position = kindOf(puzzle).start(puzzle);
        for (int left = 16; left > 0; --left) {
            QVERIFY(!kindOf(puzzle).isComplete(puzzle, position));
            Budget budget;
            const Solution rest = solveFrom(puzzle, position, budget);
            QCOMPARE(rest.count(), left);
            position.play(rest.moves.front());
        }
        QVERIFY(kindOf(puzzle).isComplete(puzzle, position));
    }

    void provesLargeRoomyBoards() {
        for (const auto& [side, ranks] : {std::pair(8, 1), {30, 3}, {60, 2}}) {
            const Solution solution =
                solveNow({.kind = "swap", .board = facingRanks({side, side}, ranks)}, {.work = 30'000'000});
            QCOMPARE(solution.status, Status::Solved);
        }
    }

    void reportsBetterPlansAndRisingBounds() {
        const Puzzle puzzle = puzzleOf("swap", "nnnnn/Nnnnn/NN.nn/NNNNn/NNNNN");
        std::vector<Solution> reports;
        Budget budget;
        const Solution last = solve(puzzle, budget, [&](const Solution& soFar) { reports.push_back(soFar); });
        QCOMPARE(last.count(), 36);
        QVERIFY(reports.size() >= 3);
        QCOMPARE(last.moves, solveNow(puzzle).moves);
        reports.push_back(last);
        for (std::size_t index = 1; index < reports.size(); ++index) {
            const Solution& earlier = reports[index - 1];
            QCOMPARE(earlier.status, Status::Unproven);
            QVERIFY(earlier.count() && reports[index].count() <= earlier.count());
            QVERIFY(reports[index].bound >= earlier.bound);
        }
    }

    void staysTruthfulWhereverItIsCutOff() {
        Random random(4);
        for (int run = 0; run < 12; ++run) {
            const Board start = randomSwapBoard({4, 4}, 2, 5, 5, random);
            const Puzzle puzzle = between(start, afterRandomMoves(start, 300, random));
            const std::int64_t fewest = *solveNow(puzzle).count();
            for (std::uint64_t work = 1; work < 100'000; work += work / 4 + 1) {
                const Solution cut = solveNow(puzzle, {.work = work});
                QVERIFY(cut.status != Status::Impossible && cut.bound <= fewest);
                QVERIFY(cut.count().value_or(fewest) >= fewest);
                QVERIFY(cut.status != Status::Solved || cut.count() == fewest);
            }
        }
    }

    void hasAPlanEarlyOnCrowdedBoards() {
        Random random(5);
        for (const int gaps : {1, 2, 3, 20}) {
            const Board start = randomSwapBoard({12, 12}, 0, 70, 74 - gaps, random);
            const Solution solution = solveNow(between(start, withKnightsShuffled(start, random)), {.work = 400'000});
            QVERIFY(solution.count() && solution.bound > 0);
        }
    }

    void endsAtTheMemoryCapWithItsPlan() {
        Budget budget({.memoryBytes = 400'000});
        const Solution solution = solve({.kind = "swap", .board = facingRanks({5, 5}, 2)}, budget);
        QCOMPARE(budget.shortage(), Budget::Shortage::Memory);
        QCOMPARE(solution.status, Status::Unproven);
        QVERIFY(solution.count() >= 34);
        QCOMPARE(solution.bound, 32);
    }

    void namesEachProblem() {
        const auto problemOf = [](const Puzzle& puzzle) {
            return QString::fromStdString(findProblem(puzzle).value_or("").text());
        };
        QVERIFY(problemOf(puzzleOf("swap", "../..")).startsWith("Add"));
        QVERIFY(problemOf(between(boardOf("Nn"), boardOf("Nn."))).contains("3x1"));
        QVERIFY(problemOf(between(boardOf("Nn."), boardOf("Nn#"))).contains("c1"));
        QVERIFY(problemOf(between(boardOf("Nn."), boardOf("NnP"))).contains("pawn"));
        QVERIFY(problemOf({.kind = "swap", .board = facingRanks({1000, 20}, 6)}).contains("10,000"));
        QVERIFY(problemOf({.kind = "swap", .board = facingRanks({1000, 20}, 5)}).isEmpty());
    }
};

CHESSPLAN_TEST(SwapTest)
#include "swap_test.moc"
