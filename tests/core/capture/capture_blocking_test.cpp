#include "core/puzzles/capture/blocking/joint_search.hpp"
#include "tests/breeding/breeder.hpp"
#include "tests/core/capture/capture_checks.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

namespace {

/// Two kings and a hundred pawns, with the bottom left corner walled off.
Board hundredPawnsAroundACorner() {
    Random random(7);
    Board board({32, 32});
    for (int index = 0; index < 64; ++index) {
        board.put(Size{8, 8}.square(index), Item::Wall);
    }
    scatter(board, Item::King, 2, random);
    scatter(board, Item::Pawn, 100, random);
    return board;
}

} // namespace

class CaptureBlockingTest : public QObject {
    Q_OBJECT

private slots:
    void solvesNamedPositions_data() {
        QTest::addColumn<QString>("rows");
        QTest::newRow("a king behind a knight for ever") << "KNP";
        QTest::newRow("a knight steps aside") << ".#../KNP.";
        QTest::newRow("a stuck knight is a wall") << "..K/.N./P..";
        QTest::newRow("the other king must do it") << "KNP.K";
        QTest::newRow("like pieces in single file") << "KKK..P.P";
        QTest::newRow("a knight that only shuttles") << "##.#/KN.P";
        QTest::newRow("a boxed king") << "..../.P../NNP./KN..";
        // In these, the best plan leaves a piece idle that the first relaxed routes keep busy.
        QTest::newRow("one knight makes way, the other finishes") << ".#.NK/P.P#N";
        QTest::newRow("two kings behind two knights") << "KK#/N#N/##./.P#/#PP";
        QTest::newRow("a far piece finishes") << "#K#P#PNK../.P#..N#.NP";
        QTest::newRow("a column") << "K./#./#./.N/#P/#./.P/NN/KN";
        QTest::newRow("no pieces") << "P.";
        QTest::newRow("no pawns") << "KN";
        QTest::newRow("one square") << ".";
    }
    void solvesNamedPositions() {
        QFETCH(const QString, rows);
        const Board board = boardOf(rows.toStdString());
        for (const capture::SolverOptions options :
             {capture::SolverOptions{}, {.usesJointSearch = false}, {.usesCases = false}}) {
            QVERIFY(provesCapture(board, solveCaptureBoard(board, options), captureByJointSearch(board)));
        }
    }

    void provesTanglesAsPlainAStarDoes() {
        Random random(4);
        for (int hard = 0; hard < 10;) {
            const Board board = randomTangle({6, 5}, random);
            const std::optional<int> optimum = captureByPlainAStarWithin(board, 5000).value_or(std::nullopt);
            if (optimum && *optimum >= captureByTextbookTable(board).value() + 6) {
                ++hard;
                QVERIFY2(provesCapture(board, solveCaptureBoard(board, {}, {.work = 10'000'000}), optimum),
                         rowsOf(board).c_str());
            }
        }
    }

    // Beyond the oracle: sets of several words, and distances to more pawns than one register holds.
    void searchesJointPositionsOnLongBoards() {
        Random random(5);
        int compared = 0;
        for (int round = 0; round < 60; ++round) {
            const Size size{random.between(35, 80), 3};
            Board board(size);
            paste(board, randomCaptureBoard({{8, 3}, 2, 1, 17, 2}, random), {random.below(size.width - 8), 0});
            if (round % 4 == 0) {
                board = randomCaptureBoard({{100, 1}, 2, 0, 95}, random);
            }
            const capture::Instance instance(board);
            const Solution solution = solveCaptureBoard(board, {.usesJointSearch = false}, {.work = 1'000'000});
            if (solution.status != Status::Solved || !capture::JointSearch::suits(instance)) {
                continue;
            }
            Budget budget({.work = 2'000'000});
            capture::Findings findings;
            capture::JointSearch(instance, budget).advance(findings, budget);
            QVERIFY2(findings.bound <= solution.count(), rowsOf(board).c_str());
            if (findings.isFinal()) {
                ++compared;
                QVERIFY(capturesEveryPawn(board, findings.plan.value()) && findings.length() == solution.count());
            }
        }
        QVERIFY(compared >= 20);
    }

    void goesOnByCasesWhenThePositionsDoNotFit() {
        const Board board =
            boardOf("#NPN###NN#/NNNNN##NNN/NN#NK##N##/NN##N.NP##/#PN#N##N#N/###N#N##NN/PN#PNNP#N#/PNNNNNNN##");
        const Solution solution = solveCaptureBoard(board, {.usesCases = false}, {.memoryBytes = 2'000'000});
        QVERIFY(provesCapture(board, solution, solveCaptureBoard(board).count()));
        QVERIFY(solution.reason().argument.text().find("cases") != std::string::npos);
    }

    void agreesWithJointSearchOnCrowdedBoards() {
        Random random(1);
        int dearer = 0;
        int blocked = 0;
        for (int round = 0; round < 15000; ++round) {
            const Size size{random.between(2, 5), random.between(1, 4)};
            const Board board =
                randomCaptureBoard({size, random.between(1, 3), random.between(1, 3), random.between(1, 3),
                                    random.between(size.area() / 8, size.area() / 2)},
                                   random);
            const std::optional<int> optimum = captureByJointSearch(board);
            for (const bool isUsual : {true, false}) {
                QVERIFY2(provesCapture(board, solveCaptureBoard(board, {isUsual, isUsual}), optimum),
                         rowsOf(board).c_str());
            }
            if (optimum != captureByTextbookTable(board)) {
                ++(optimum ? dearer : blocked);
            }
        }
        QVERIFY(dearer > 100);
        QVERIFY(blocked > 20);
    }

    // Here pieces can leave the zone in which the group search begins.
    void agreesWithJointSearchInLongCorridors() {
        Random random(2);
        int dearer = 0;
        for (int round = 0; round < 1500; ++round) {
            const Size size{random.between(7, 12), random.between(2, 3)};
            const Board board = randomCaptureBoard(
                {size, random.between(1, 2), random.between(1, 2), random.between(1, 3), size.area() / 3}, random);
            const std::optional<int> optimum = captureByJointSearch(board);
            QVERIFY2(provesCapture(board, solveCaptureBoard(board, {.usesJointSearch = false}), optimum),
                     rowsOf(board).c_str());
            dearer += optimum > captureByTextbookTable(board) ? 1 : 0;
        }
        QVERIFY(dearer > 20);
    }

    void provesSixteenPawnsAmongManyPieces() {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            const int side = random.between(8, 14);
            const Board board = randomCaptureBoard(
                {{side, side}, random.between(1, 8), random.between(1, 8), 16, random.below(side * side / 3)}, random);
            const Solution solution = solveCaptureBoard(board);
            QVERIFY2(provesCapture(board, solution, solution.count()), rowsOf(board).c_str());
        }
    }

    void addsASealedCornerToAHundredPawns() {
        Board board = hundredPawnsAroundACorner();
        const std::int64_t outside = solveCaptureBoard(board).count().value();
        const Board room = boardOf(".#../KNP.");
        paste(board, room, {});
        QVERIFY(provesCapture(board, solveCaptureBoard(board), outside + captureByJointSearch(room).value()));
        paste(board, boardOf("####/KNP#"), {});
        QVERIFY(provesCapture(board, solveCaptureBoard(board), std::nullopt));
    }

    // The corridor opens on the board, so only an argument about blocking can settle these.
    void provesAnOpenCornerAmongAHundredPawns() {
        Board board = hundredPawnsAroundACorner();
        paste(board, boardOf("P......."), {});
        const std::int64_t unblocked = solveCaptureBoard(board).count().value();

        board.put({1, 0}, Item::Knight);
        QVERIFY(provesCapture(board, solveCaptureBoard(board), std::nullopt));

        board.put({2, 2}, Item::Empty);
        const Solution solution = solveCaptureBoard(board);
        QVERIFY(provesCapture(board, solution, unblocked + 1));
        QVERIFY(std::ranges::equal(solution.proof.evidence(), std::vector<Square>{{1, 0}}));
    }

    // The knight can move, but only along the corridor that leads to the pawn.
    void provesAKnightThatOnlyShuttlesAmongAHundredPawns() {
        Board board = hundredPawnsAroundACorner();
        paste(board, boardOf("P#######/#.######/##......"), {});
        const std::int64_t unblocked = solveCaptureBoard(board).count().value();
        board.put({3, 0}, Item::Knight);
        QVERIFY(provesCapture(board, solveCaptureBoard(board), unblocked + 2));
    }

    void provesBlockingOnALargeBoard() {
        Board board({300, 300});
        paste(board, boardOf("#####/#####/##.##/#####/PN..."), {});
        board.put({299, 0}, Item::King);
        QVERIFY(provesCapture(board, solveCaptureBoard(board), 300));
    }
};

CHESSPLAN_TEST(CaptureBlockingTest)
#include "capture_blocking_test.moc"
