#include "tests/breeding/breeder.hpp"
#include "tests/oracles/swap_oracle.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

/// What must hold between the answers to related puzzles, on boards beyond brute force.
class SwapRelationsTest : public QObject {
    Q_OBJECT

    struct Proven {
        Board start;
        Board goal;
        Plan moves;
    };

    static Solution solveBetween(const Board& start, const Board& goal) {
        return solveNow({.kind = "swap", .board = start, .goal = goal}, {.work = 100'000'000});
    }

    static void checkValue(const Board& start, const Board& goal, std::int64_t value) {
        const Solution solution = solveBetween(start, goal);
        QVERIFY2(solution.status == Status::Solved && solution.count() == value,
                 (rowsOf(start) + " to " + rowsOf(goal)).c_str());
    }

    std::vector<Proven> proven_;

private slots:
    void initTestCase() {
        Random random(1);
        const auto traded = findKind("swap")->defaultGoal;
        std::vector<std::pair<Board, Board>> puzzles;
        for (const char* rows : {"nnnn/n..n/N..N/NNNN", "nnnnn/...../#...#/...../NNNNN", "nnn.../nn..NN/...NNN"}) {
            puzzles.emplace_back(boardOf(rows), traded(boardOf(rows)));
        }
        for (int run = 0; run < 4; ++run) {
            const Board crowded = randomSwapBoard({5, 4}, 1, 7, 7, random);
            puzzles.emplace_back(crowded, run % 2 == 0 ? traded(crowded) : afterRandomMoves(crowded, 200, random));
            Board narrow = connectedBoard({8, 8}, 24, 28, random);
            scatter(narrow, Item::Knight, 4, random);
            scatter(narrow, Item::BlackKnight, 4, random);
            puzzles.emplace_back(narrow, withKnightsShuffled(narrow, random));
            const Board roomy = randomSwapBoard({16, 12}, 12, 15, 10, random);
            puzzles.emplace_back(roomy, afterRandomMoves(roomy, 1000, random));
        }
        int searched = 0;
        for (const auto& [start, goal] : puzzles) {
            const Solution solution = solveBetween(start, goal);
            QVERIFY2(solution.status == Status::Solved, rowsOf(start).c_str());
            searched += solution.reason().argument.text().find("is a search") != std::string::npos ? 1 : 0;
            proven_.push_back({start, goal, solution.moves});
        }
        QVERIFY(searched >= 5);
    }

    void aTurnedOrMirroredBoardHasTheSameValue() {
        for (int count = 0; const auto& [start, goal, moves] : proven_) {
            for (const int symmetry : {1 + count % 3, 4 + count % 4}) {
                checkValue(turned(start, symmetry), turned(goal, symmetry), std::ssize(moves));
            }
            ++count;
        }
    }

    void theWayBackIsAsLong() {
        for (const auto& [start, goal, moves] : proven_) {
            checkValue(goal, start, std::ssize(moves));
        }
    }

    /// That move also ends any symmetry and any trade of colours, so another search gives the answer.
    void aBestFirstMoveLeavesOneLess() {
        for (const auto& [start, goal, moves] : proven_) {
            Position position(start, {});
            position.play(moves.front());
            checkValue(position.board(), goal, std::ssize(moves) - 1);
        }
    }
};

CHESSPLAN_TEST(SwapRelationsTest)
#include "swap_relations_test.moc"
