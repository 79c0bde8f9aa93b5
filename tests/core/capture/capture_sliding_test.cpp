#include "tests/breeding/breeder.hpp"
#include "tests/core/capture/capture_checks.hpp"
#include "tests/oracles/deepening_oracle.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

// Boards with sliders that are too large for the breeder's brute force.
class CaptureSlidingTest : public QObject {
    Q_OBJECT

    static Board mixedBoard(Size size, int pieces, int pawns, Random& random) {
        Board board(size);
        scatter(board, random.pick(std::array{Item::Rook, Item::Queen}), 1, random);
        while (--pieces > 0) {
            scatter(board, randomPiece(board, PieceRange::Any, random), 1, random);
        }
        scatter(board, Item::Pawn, pawns, random);
        scatter(board, Item::Wall, random.below(size.area() / 6), random);
        return board;
    }

private slots:
    void agreesWithIterativeDeepeningOnFullBoards() {
        Random random(1);
        int blocked = 0;
        for (int trial = 0; trial < 150; ++trial) {
            const Board board = mixedBoard({8, 8}, 1 + trial % 3, random.between(8, 13), random);
            const Solution solution = solveCaptureBoard(board);
            if (const std::optional<int> relaxed = captureByTextbookTable(board)) {
                const int optimum = captureByIterativeDeepening(board);
                blocked += optimum > *relaxed ? 1 : 0;
                for (const Solution& each :
                     {solution, solveCaptureBoard(board, {.usesFirstPass = false, .usesJointSearch = false})}) {
                    QVERIFY2(each.status == Status::Solved && each.count() == optimum, rowsOf(board).c_str());
                }
            }
        }
        QVERIFY(blocked > 15);
    }

    void aTurnedLargeBoardHasTheSameAnswer() {
        Random random(2);
        for (int trial = 0; trial < 12; ++trial) {
            const Board board = mixedBoard({24, 17}, 3, 12, random);
            const Solution solution = solveNow({.kind = "capture", .board = board}, {.work = kAmpleCaptureWork});
            QVERIFY(solution.status != Status::Unproven);
            QCOMPARE(solveNow({.kind = "capture", .board = turned(board, 1 + trial % 7)}).count(), solution.count());
        }
    }

    void manyPawnsGetAPlanCloseToTheBound() {
        Random random(3);
        for (const int pawns : {64, 65, 150}) {
            Board board = mixedBoard({24, 24}, 1, pawns, random);
            scatter(board, Item::Bishop, 2, random);
            scatter(board, Item::Rook, 1, random);
            const Solution solution = solveNow({.kind = "capture", .board = board}, {.work = 5'000'000});
            QVERIFY(solution.count() && *solution.count() * 100 <= *solution.bound * 110);
        }
    }

    void theProofSaysThatSlidesAreStopped() {
        const Solution stopped = solveNow(puzzleOf("capture", "..P./..../R.PP"));
        QCOMPARE(stopped.count(), 4);
        QCOMPARE(captureByTextbookTable(boardOf("..P./..../R.PP")), 3);
        QVERIFY(stopped.reason().text().find("a slide stops at the first pawn") != std::string::npos);
    }

    void aPieceStepsAsideOnAVastBoard() {
        Board board({300, 300});
        paste(board, boardOf("###../#..../R.B../#...."), {});
        for (int file = 1; file < 300; ++file) {
            board.put({file, 0}, Item::Wall);
        }
        board.put({1, 2}, Item::Wall);
        board.put({299, 1}, Item::Pawn);
        QCOMPARE(solveNow({.kind = "capture", .board = board}, {.work = kAmpleCaptureWork}).count(), 2);
    }
};

CHESSPLAN_TEST(CaptureSlidingTest)
#include "capture_sliding_test.moc"
