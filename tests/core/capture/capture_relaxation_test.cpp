#include "core/puzzles/capture/relaxed/forest_bound.hpp"
#include "core/puzzles/capture/relaxed/held_karp.hpp"
#include "core/puzzles/capture/terrain/measure.hpp"
#include "tests/core/capture/capture_checks.hpp"
#include "tests/oracles/distances.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::capture;
using namespace chessplan::test;

namespace {

Problem problemOf(const Board& board, Accuracy accuracy = Accuracy::Exact) {
    Budget budget;
    return measure(Instance(board), accuracy, budget).value();
}

Relaxation relaxationOf(const Problem& problem, bool usesFirstPass) {
    Budget budget({.work = kAmpleCaptureWork});
    return solveRelaxation(problem, {.usesFirstPass = usesFirstPass}, budget);
}

/// The same puzzle in a mirror, which numbers everything differently.
Board transposed(const Board& board) {
    Board result({board.size().height, board.size().width});
    for (int index = 0; index < board.size().area(); ++index) {
        const Square square = board.size().square(index);
        result.put({square.rank, square.file}, board.at(square));
    }
    return result;
}

} // namespace

class CaptureRelaxationTest : public QObject {
    Q_OBJECT

private slots:
    void knowsDistancesOnEmptyBoards() {
        for (int sizes = 0; sizes < 11 * 11; ++sizes) {
            const Board board({sizes % 11 + 1, sizes / 11 + 1});
            const Size size = board.size();
            const WallGrid grid(board);
            const std::vector<Item> types{Item::King, Item::Knight};
            for (int start = 0; start < std::ssize(types) * size.area(); ++start) {
                const Item type = types[start / size.area()];
                const DistanceFormula formula(grid, type);
                const Distances found = distancesFrom(board, size.square(start % size.area()), type);
                const auto agrees = [&](int to) {
                    const int least = formula.leastMoves(size.square(start % size.area()), size.square(to));
                    return formula.isExact() ? least == found.moves[to] : least <= found.moves[to];
                };
                QVERIFY2(std::ranges::all_of(found.order, agrees), nameOf(size).c_str());
            }
        }
    }

    void neverOverestimatesRoughDistances() {
        Random random(1);
        const Board board = randomCaptureBoard({{50, 50}, 2, 2, 200, 1100}, random);
        const Problem exact = problemOf(board);
        const Problem rough = problemOf(board, Accuracy::Nearby);
        for (const int layer : {0, 1}) {
            QVERIFY(std::ranges::equal(rough.distances[layer], exact.distances[layer], [](int low, int moves) {
                return moves == kFar || moves <= 3 ? low == moves : low <= moves;
            }));
        }
        QVERIFY(rough.distances != exact.distances);
    }

    void agreesWithTheTextbookTable() {
        Random random(2);
        for (int round = 0; round < 800; ++round) {
            const Size size{random.between(2, 20), random.between(5, 20)};
            const int most = round % 10 == 0 ? 20 : 3;
            const Board board =
                randomCaptureBoard({size, random.between(0, most), random.between(0, most),
                                    random.between(1, most > 3 ? 5 : 12), random.below(size.area() / 4)},
                                   random);
            const Problem problem = problemOf(board);
            const std::optional<int> table = captureByTextbookTable(board);
            const std::int64_t optimum = table ? *table : kEndless;
            for (const bool usesFirstPass : {true, false}) {
                const Relaxation result = relaxationOf(problem, usesFirstPass);
                QVERIFY2(result.bound == optimum && result.cost == optimum, rowsOf(board).c_str());
            }
            Budget budget;
            QVERIFY(!table || forestBound(problem, optimum + 2, 30, budget) <= optimum);
        }
    }

    void addsUpHugeIdleCosts() {
        constexpr int kPieces = 70;
        Problem problem{.pawnCount = 1, .pieces = std::vector<Problem::Piece>(kPieces, {.idleCost = kFar / 2})};
        problem.distances[0].assign(problem.nodeCount(), 1);
        problem.distances[0][0] = 0;
        QVERIFY(!heldKarpSteps(problem, Budget()));
        QCOMPARE(relaxationOf(problem, true).bound, 1 + std::int64_t{kPieces - 1} * (kFar / 2));
    }

    // Distances with no geometry behind them leave wide gaps, so the search must split where boards seldom need it.
    void agreesWithHeldKarpOnTangledDistances() {
        Random random(3);
        std::int64_t cases = 0;
        for (int round = 0; round < 600; ++round) {
            Problem problem{
                .pawnCount = 11, .layerCount = 2, .pieces = {{0, random.below(2)}, {1, 0}, {1, random.below(2)}}};
            for (const int layer : {0, 1}) {
                problem.distances[layer].assign(problem.nodeCount() * problem.pawnCount, kFar);
                for (int node = 0; node < problem.nodeCount(); ++node) {
                    const bool isPawn = node < problem.pawnCount;
                    if (!isPawn && problem.pieces[node - problem.pawnCount].layer != layer) {
                        continue;
                    }
                    for (int pawn = 0; pawn < std::min(node + 1, problem.pawnCount); ++pawn) {
                        problem.row(layer, node)[pawn] = pawn == node ? 0 : random.between(1, 40);
                        if (isPawn) {
                            problem.row(layer, pawn)[node] = problem.moves(layer, node, pawn);
                        }
                    }
                }
            }
            const Relaxation searched = relaxationOf(problem, false);
            const Relaxation tabled = relaxationOf(problem, true);
            QCOMPARE(tabled.proof, Relaxation::Proof::HeldKarp);
            QCOMPARE(searched.bound, tabled.cost);
            QCOMPARE(searched.cost, tabled.cost);
            cases += searched.cases;
        }
        QVERIFY(cases > 50);
    }

    void findsOneOptimumHoweverItSearches() {
        Random random(4);
        for (int round = 0; round < 24; ++round) {
            const bool isMixed = round % 2 == 0;
            const Board board = randomCaptureBoard({{20, 16}, isMixed ? 2 : 0, 2, isMixed ? 36 : 90, round}, random);
            const Relaxation plain = relaxationOf(problemOf(board), true);
            const Relaxation other = relaxationOf(problemOf(transposed(board)), false);
            QVERIFY2(plain.cost == plain.bound && other.cost == plain.cost && other.bound == plain.cost,
                     rowsOf(board).c_str());
        }
    }
};

CHESSPLAN_TEST(CaptureRelaxationTest)
#include "capture_relaxation_test.moc"
