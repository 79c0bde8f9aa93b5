#include "tests/breeding/breeder.hpp"
#include "tests/core/capture/capture_checks.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

namespace {

/// Throws unless the answer is proven.
std::optional<std::int64_t> provenOptimum(const Board& board, int threads = 1) {
    const Solution solution =
        solveNow({.kind = "capture", .board = board}, {.work = kAmpleCaptureWork, .threads = threads});
    if (solution.status == Status::Unproven) {
        throw std::runtime_error("unproven: " + rowsOf(board));
    }
    return solution.count();
}

/// A small board on which blocking costs moves, with its optimum.
std::pair<Board, int> solvableTangle(Size size, Random& random) {
    for (;;) {
        Board board = randomTangle(size, random);
        const std::optional<int> optimum = captureByJointSearchWithin(board, 5000).value_or(std::nullopt);
        if (optimum > captureByTextbookTable(board)) {
            return {std::move(board), *optimum};
        }
    }
}

/// Walls, two thick, round the corner of this size.
void sealCorner(Board& board, Size corner) {
    Board walls({corner.width + 2, corner.height + 2});
    for (int index = 0; index < walls.size().area(); ++index) {
        walls.put(walls.size().square(index), Item::Wall);
    }
    paste(board, walls, {});
}

} // namespace

// What must hold between answers, on boards too large for brute force.
class CaptureRelationsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        Random random(1);
        for (int round = 0; round < 8; ++round) {
            boards_.push_back(randomCaptureBoard({{18, 15}, 2, 2, 30, 40}, random));
        }
        // Packed boards, and large ones with a tangle that opens on them, kept where blocking costs moves.
        while (boards_.size() < 48) {
            Board board = randomTangle({7, 6}, random);
            if (boards_.size() % 4 == 0) {
                board = randomCaptureBoard({{24, 18}, 1, 1, 6, 60}, random);
                paste(board, solvableTangle({5, 3}, random).first, {});
            }
            const Solution solution = solveCaptureBoard(board, {}, {.work = 1'000'000});
            if (solution.status == Status::Solved && solution.count() > captureByTextbookTable(board)) {
                boards_.push_back(std::move(board));
            }
        }
    }

    void turningOrMirroringChangesNothing() {
        for (const Board& board : boards_) {
            const std::optional<std::int64_t> optimum = provenOptimum(board);
            for (int symmetry = 1; symmetry < 8; ++symmetry) {
                QVERIFY2(provenOptimum(turned(board, symmetry)) == optimum, rowsOf(board).c_str());
            }
        }
    }

    void threadsChangeNothing() {
        Random random(2);
        std::vector<Board> boards = boards_;
        boards.push_back(randomCaptureBoard({{28, 28}, 2, 2, 80, 60}, random));
        for (const Board& board : boards) {
            QVERIFY2(provenOptimum(board, 3) == provenOptimum(board), rowsOf(board).c_str());
        }
    }

    void removingAPawnNeverCostsMore() {
        Random random(3);
        for (Board board : boards_) {
            std::vector<Square> pawns = board.squaresOf(Item::Pawn);
            random.shuffle(pawns);
            std::int64_t before = provenOptimum(board).value();
            for (const Square pawn : std::span(pawns).first(std::min<std::size_t>(pawns.size(), 4))) {
                board.put(pawn, Item::Empty);
                const std::int64_t after = provenOptimum(board).value();
                QVERIFY2(after <= std::exchange(before, after), rowsOf(board).c_str());
            }
        }
    }

    void eachOptimalMoveLeavesOneLess() {
        for (const Board& board : boards_) {
            const Plan plan = solveCaptureBoard(board).moves;
            Position position(board, {});
            for (const Move move : std::span(plan).first(std::min<std::size_t>(plan.size(), 4))) {
                position.play(move);
                QVERIFY2(provenOptimum(position.board()) == std::ssize(plan) - position.movesMade(),
                         rowsOf(board).c_str());
            }
        }
    }

    void aSealedTangleAddsItsOwnOptimum() {
        constexpr Size kCorner{6, 4};
        Random random(4);
        Board board = randomCaptureBoard({{40, 40}, 3, 0, 60, 100}, random);
        sealCorner(board, kCorner);
        const std::int64_t outside = provenOptimum(board).value();
        for (int round = 0; round < 40; ++round) {
            const auto [tangle, optimum] = solvableTangle(kCorner, random);
            paste(board, tangle, {});
            QVERIFY2(provenOptimum(turned(board, round % 8)) == outside + optimum, rowsOf(tangle).c_str());
        }
    }

private:
    std::vector<Board> boards_;
};

CHESSPLAN_TEST(CaptureRelationsTest)
#include "capture_relations_test.moc"
