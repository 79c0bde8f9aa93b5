#include "core/puzzles/survival/checkpoint_cache.hpp"
#include "core/puzzles/survival/fraction.hpp"
#include "core/puzzles/survival/recurrence.hpp"
#include "tests/oracles/survival_oracle.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

namespace {

Board wanderingBoard(Random& random, int longestSide) {
    Board board({random.between(1, longestSide), random.between(1, longestSide)});
    scatter(board, randomPiece(board, PieceRange::Leapers, random), 1, random);
    scatter(board, Item::Wall, random.below(2) * random.below(board.size().area() / 2 + 1), random);
    return board;
}

Board cornerKnight(Size size) {
    Board board(size);
    board.put({0, 0}, Item::Knight);
    return board;
}

constexpr MoveSet kSixtyFourSteps{{1, 2}, {1, 3}, {2, 3}, {1, 4}, {2, 4}, {3, 4}, {1, 5}, {2, 5}};

Board withLeaper(Size size, Square square, const MoveSet& moves) {
    Board board(size);
    board.put(square, board.pieceSet().define('X', moves));
    return board;
}

/// Two rooms joined by a long path one square wide. The walks that get through are too few for a double to hold
/// beside the rest.
Board twoRooms() {
    constexpr int kWidth = 1000;
    constexpr int kLaps = 2;
    Board board({kWidth, 16});
    for (const Square square : board.squaresOf(Item::Empty)) {
        const bool inSmallRoom = square.file < 6 && square.rank < 6;
        const bool inLargeRoom = square.file < 20 && square.rank >= 8;
        board.put(square, inSmallRoom || inLargeRoom ? Item::Empty : Item::Wall);
    }
    for (int lap = 0; lap < kLaps; ++lap) {
        for (int file = 4; file < kWidth - 2; file += 2) {
            board.put({file, 8 * lap + file / 2 % 2}, Item::Empty);
        }
    }
    for (const Square square : {Square{997, 2}, Square{998, 4}, Square{997, 6}}) {
        board.put(square, Item::Empty);
    }
    board.put({0, 0}, Item::Knight);
    return board;
}

bool isClose(Probability found, const mpq_class& exact) {
    const auto [digits, power] = found.decimal();
    if (exact == 0 || digits == 0) {
        return exact == 0 && digits == 0;
    }
    mpz_class scale;
    mpz_ui_pow_ui(scale.get_mpz_t(), 10, -power);
    const double mantissa = mpq_class(exact * scale).get_d();
    return digits >= 1 && digits < 10 && std::abs(digits / mantissa - 1) < 1e-12;
}

bool matchesEverySquare(const survival::Distribution& distribution, const Board& board) {
    const std::vector<mpz_class> walks = walksToEachSquare(board, distribution.moves());
    const mpq_class chanceOfOne = chanceOfWalks(1, distinctSteps(board).size(), distribution.moves());
    for (int index = 0; index < board.size().area(); ++index) {
        const mpq_class exact = walks[index] * chanceOfOne;
        if (!isClose(distribution.chanceAt(board.size().square(index)), exact)) {
            return false;
        }
    }
    return true;
}

} // namespace

class SurvivalTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithExactTables() {
        Random random(1);
        for (int trial = 0; trial < 600; ++trial) {
            const Board board = wanderingBoard(random, 13);
            const int moves = random.below(trial % 4 == 0 ? 1500 : 30);
            const mpq_class exact = survivalByTable(board, moves);
            const Solution solution = solveNow(survivalPuzzle(board, moves));
            QVERIFY2(isClose(std::get<Probability>(solution.value), exact), rowsOf(board).c_str());
            QCOMPARE(solution.fraction, exact.get_num().get_str() + '/' + exact.get_den().get_str());
            QCOMPARE(std::ssize(solution.logCurve), moves + 1);
            const int early = random.between(0, std::min(moves, 30));
            QCOMPARE(1 + solution.logCurve[early], 1 + std::log10(survivalByTable(board, early).get_d()));
        }
    }

    void usesOnlyTrueSymmetries() {
        Random random(3);
        for (int trial = 0; trial < 400; ++trial) {
            const int side = random.between(3, 10);
            Board board({side, side});
            const int choice = random.below(8);
            for (int walls = random.below(side); walls > 0; --walls) {
                Square wall{random.below(side), random.below(side)};
                for (int turn = 0; turn < 4; ++turn) {
                    board.put(wall, Item::Wall);
                    wall = {(choice & 1) != 0 ? side - 1 - wall.file : wall.file,
                            (choice & 2) != 0 ? side - 1 - wall.rank : wall.rank};
                    wall = (choice & 4) != 0 ? Square{wall.rank, wall.file} : wall;
                }
            }
            board.put({random.below(side), random.below(side)}, randomPiece(board, PieceRange::Leapers, random));
            const int moves = random.below(trial % 2 == 0 ? 8 : 300);
            QCOMPARE(mpq_class(*solveNow(survivalPuzzle(board, moves)).fraction), survivalByTable(board, moves));
        }
    }

    void takesManyAndLongSteps() {
        const MoveSet far{{0, 1}, {0, 99}, {2, 50}, {99, 99}};
        for (const auto& [board, moves] : {std::pair{withLeaper({7, 7}, {1, 2}, kSixtyFourSteps), 301},
                                           {withLeaper({20, 17}, {9, 9}, kSixtyFourSteps), 40},
                                           {withLeaper({3, 130}, {0, 7}, far), 30},
                                           {withLeaper({130, 1}, {7, 0}, far), 30},
                                           {withLeaper({101, 102}, {1, 1}, far), 6},
                                           {withLeaper({8, 8}, {1, 1}, {{9, 10}}), 3}}) {
            const mpq_class exact = survivalByTable(board, moves);
            const Solution solution = solveNow(survivalPuzzle(board, moves));
            QVERIFY(isClose(std::get<Probability>(solution.value), exact));
            QCOMPARE(mpq_class(*solution.fraction), exact);
        }
    }

    void isExactlyOneUntilAWayOffIsInReach() {
        const Board board = withLeaper({41, 41}, {20, 20}, {{0, 1}, {1, 2}});
        QCOMPARE(std::get<Probability>(solveNow(survivalPuzzle(board, 10)).value).toDouble(), 1.0);
        QCOMPARE(solveNow(survivalPuzzle(board, 10)).fraction, "1/1");
        QVERIFY(std::get<Probability>(solveNow(survivalPuzzle(board, 11)).value).toDouble() < 1);
    }

    void namesItsPiece() {
        const Puzzle puzzle = survivalPuzzle(boardOf("W./.."), 1);
        const Solution solution = solveNow(puzzle);
        QVERIFY(solution.reason().text().find("the wazir's 4 moves") != std::string::npos);
        QVERIFY(kindOf(puzzle).task(puzzle).text().starts_with("The wazir makes"));
        Budget budget;
        QCOMPARE(kindOf(puzzle).overlays.front().open(puzzle, solution)({.step = 1}, budget).tooltip({0, 1}),
                 "The wazir cannot be here after 1 move");
    }

    void staysRightAtAMillionMoves() {
        // On 3x3 two moves of the eight always stay on the board.
        const Solution solution = solveNow(survivalPuzzle(cornerKnight({3, 3}), 1'000'000));
        QVERIFY(isClose(std::get<Probability>(solution.value), mpq_class(1) >> 2'000'000));
        QVERIFY(!solution.fraction);
        QVERIFY(solution.reason().argument.text().ends_with("it stops at 21,866 moves."));
    }

    void keepsWalksTooFewForADouble() {
        const Board board = twoRooms();
        survival::CheckpointCache cache(board, 1200, 1'000'000);
        Budget budget;
        for (const int step : {1200, 1101, 50}) {
            const survival::Distribution& distribution = *cache.seek(step, budget);
            QVERIFY(matchesEverySquare(distribution, board));
            QVERIFY(isClose(distribution.survival(), survivalByTable(board, step)));
        }
        const survival::Distribution& distribution = *cache.seek(1000, budget);
        QVERIFY(distribution.chanceAt({0, 8}).value != 0);
        QVERIFY(distribution.survival().log10() - distribution.chanceAt({0, 8}).log10() > 620);
    }

    void scrubsInAnyOrderAndAfterInterruptions() {
        Random random(2);
        for (int trial = 0; trial < 40; ++trial) {
            const Board board = wanderingBoard(random, 20);
            survival::CheckpointCache cache(board, 60,
                                            random.between(1, 12) * survival::Walker::distributionBytes(board));
            for (int jump = 0; jump < 8; ++jump) {
                Budget brief({.work = 300});
                cache.seek(random.between(0, 60), brief);
                Budget budget;
                const int step = random.between(0, jump % 2 == 0 ? 60 : 4);
                const survival::Distribution& distribution = *cache.seek(step, budget);
                QCOMPARE(distribution.moves(), step);
                QVERIFY(matchesEverySquare(distribution, board));
            }
        }
    }

    void stepsCheaplyBothWays() {
        const Puzzle puzzle = survivalPuzzle(cornerKnight({8, 8}), 100'000);
        const Solution solution;
        const OverlaySource source = kindOf(puzzle).overlays.front().open(puzzle, solution);
        const auto workFor = [&](int step) {
            Budget budget;
            source({.step = step}, budget);
            return budget.spent();
        };
        workFor(90'000);
        const std::uint64_t oneMove = workFor(90'001);
        QVERIFY(oneMove <= 64);
        QVERIFY(workFor(89'999) <= 10 * oneMove);
        QVERIFY(workFor(40'000) <= 1000 * oneMove);
    }

    void labelsLargeAndTinyChances() {
        const Puzzle puzzle = survivalPuzzle(cornerKnight({3, 3}), 618);
        const Solution solution;
        const OverlaySource source = kindOf(puzzle).overlays.front().open(puzzle, solution);
        Budget budget;
        const Overlay early = source({.step = 2}, budget);
        QCOMPARE(early.shades, (std::vector<float>{1, -1, 0.5F, -1, -1, -1, 0.5F, -1, -1}));
        QCOMPARE(early.legend, (std::vector<Message>{"0", "1.6%", "3.1%"}));
        const Overlay late = source({.step = 618}, budget);
        QCOMPARE(late.label({0, 0}), "2e-373");
        QVERIFY2(late.tooltip({0, 0}).text().ends_with("e-373 (25% of the surviving walks)"),
                 late.tooltip({0, 0}).text().c_str());
        QCOMPARE(late.tooltip({1, 0}), "The knight cannot be here after 618 moves");
    }

    void carriesWhenRoundingATinyChance() {
        const Probability chance{0x1p100 * 9.9999e-20, -100};
        QCOMPARE(chance.toString(1), "1e-19");
        QCOMPARE(chance.toString(2), "1e-19");
        QCOMPARE(chance.toString(5), "9.9999e-20");
    }

    void extrapolatesOnlyWhatItCanCheck() {
        Budget budget;
        QCOMPARE(survival::extrapolate(std::vector<mpz_class>{0, 1, 1, 2}, 90, budget)->get_str(),
                 "2880067194370816120");
        QVERIFY(!survival::extrapolate(std::vector<mpz_class>{1, mpz_class(1) << 600}, 5, budget));
    }

    void namesItsLimits() {
        QCOMPARE(findProblem(survivalPuzzle(Board(), 1)), "Add a piece to send wandering.");
        QCOMPARE(findProblem(survivalPuzzle(cornerKnight({1000, 1000}), 4001)),
                 "On a 1000x1000 board, \"moves\" can be at most 4,000.");
        QCOMPARE(survival::mostMovesForFraction(64, 8), 7421);
        QCOMPARE(findProblem(survivalPuzzle(withLeaper({1000, 1000}, {}, kSixtyFourSteps), 501)),
                 "On a 1000x1000 board, for a piece with 64 steps, \"moves\" can be at most 500.");
        QCOMPARE(survival::mostMovesForFraction(64, 64), 2339);
    }

    void saysWhatWasCutShort() {
        const Puzzle puzzle = survivalPuzzle(cornerKnight({8, 8}), 100);
        QCOMPARE(solveNow(puzzle, {.work = 1000}).status, Status::Unproven);
        const Solution solution = solveNow(puzzle, {.work = 5000});
        QCOMPARE(solution.status, Status::Solved);
        QVERIFY(!solution.fraction && solution.reason().argument.text().ends_with("cut short."));
    }
};

CHESSPLAN_TEST(SurvivalTest)
#include "survival_test.moc"
