#include "core/engine/analysis.hpp"
#include "core/engine/review.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/oracles/exhaustive_play.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

class ReviewTest : public QObject {
    Q_OBJECT

    static Puzzle smallPuzzle(const PuzzleKind& kind, Random& random) {
        Puzzle puzzle{.kind = std::string(kind.id), .board = Board({4, random.between(3, 4)})};
        const int pieces = kind.hasOnePiece ? 1 : random.between(1, 2);
        for (const Item item : kind.items) {
            const bool isSpare = isPiece(item) && item != Item::Knight && kind.hasOnePiece;
            const int count = item == Item::Knight || item == Item::BlackKnight ? pieces : item == Item::Pawn ? 2 : 1;
            scatter(puzzle.board, item, isSpare ? 0 : count, random);
        }
        return puzzle;
    }

    static Plan wander(const Puzzle& puzzle, Position& position, Random& random) {
        Plan moves;
        for (int left = random.below(7); left > 0 && !kindOf(puzzle).isComplete(puzzle, position); --left) {
            if (const Plan legal = allLegalMoves(position); !legal.empty()) {
                position.play(moves.emplace_back(random.pick(legal)));
            }
        }
        return moves;
    }

    static void addKinds() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"capture", "hop", "swap", "tour"}) {
            QTest::newRow(id) << id;
        }
    }

private slots:
    void everyMoveHasTheValueThatPlayGivesIt() {
        Random random(15);
        for (int trial = 0; trial < 90; ++trial) {
            Puzzle puzzle = smallPuzzle(*findKind(std::array{"capture", "hop", "swap"}.at(trial % 3)), random);
            if (puzzle.kind != "swap") {
                const std::vector<Square> pieces = puzzle.board.pieces();
                std::ranges::for_each(pieces, [&](Square square) { puzzle.board.put(square, Item::Empty); });
                for (const Square square : std::span(pieces).first(std::min<std::size_t>(pieces.size(), 2))) {
                    puzzle.board.put(square, randomPiece(puzzle.board, PieceRange::Any, random));
                }
            }
            if (findProblem(puzzle)) {
                continue;
            }
            Position position = kindOf(puzzle).start(puzzle);
            wander(puzzle, position, random);
            Budget budget;
            const MoveValues values = valueMoves(puzzle, position, budget);
            QCOMPARE(values.best.count(), fewestMovesByPlay(puzzle, position));
            QCOMPARE(values.moves.size(), allLegalMoves(position).size());
            for (const MoveValue& value : values.moves) {
                Position after = position;
                after.play(value.move);
                QVERIFY(value.status != Status::Unproven);
                QCOMPARE(value.left, fewestMovesByPlay(puzzle, after));
            }
        }
    }

    void hintsFromAnyPositionEndInItsOptimum_data() { addKinds(); }
    void hintsFromAnyPositionEndInItsOptimum() {
        QFETCH(QString, id);
        const PuzzleKind& kind = *findKind(id.toStdString());
        Random random(11);
        int finished = 0;
        for (int round = 0; round < 300; ++round) {
            const Puzzle puzzle = smallPuzzle(kind, random);
            const Solution best = solveNow(puzzle);
            Position position = kind.start(puzzle);
            Plan moves = wander(puzzle, position, random);
            const std::optional<int> optimum = fewestMovesByPlay(puzzle, position);
            Budget budget;
            for (int hints = 0; hints < optimum.value_or(0); ++hints) {
                position.play(moves.emplace_back(judgeMoves(puzzle, best, moves, budget).rest.moves.at(0)));
            }
            QCOMPARE(kind.isComplete(puzzle, position), optimum.has_value());
            QCOMPARE(judgeMoves(puzzle, best, moves, budget).rest.status,
                     optimum ? Status::Solved : Status::Impossible);
            finished += optimum ? 1 : 0;
        }
        QVERIFY(finished > 0);
    }

    void findsTheFirstWastedMove_data() { addKinds(); }
    void findsTheFirstWastedMove() {
        QFETCH(QString, id);
        const PuzzleKind& kind = *findKind(id.toStdString());
        Random random(12);
        for (int round = 0; round < 150; ++round) {
            Puzzle puzzle = smallPuzzle(kind, random);
            Position end = kind.start(puzzle);
            puzzle.plan = wander(puzzle, end, random);

            Position position = kind.start(puzzle);
            const std::optional<int> par = fewestMovesByPlay(puzzle, position);
            std::optional<int> expected;
            while (par && !expected && position.movesMade() < std::ssize(puzzle.plan)) {
                position.play(puzzle.plan[position.movesMade()]);
                if (fewestMovesByPlay(puzzle, position) != *par - position.movesMade()) {
                    expected = position.movesMade();
                }
            }
            Budget budget;
            const Review review = reviewPlan(puzzle, budget);
            QVERIFY2(review.firstWasted.number == expected && review.firstWasted.isProven,
                     rowsOf(puzzle.board).c_str());
        }
    }

    void namesAnIllegalMove() {
        Puzzle puzzle = puzzleOf("capture", "K#P/...");
        puzzle.plan = {{{0, 1}, {0, 0}}, {{0, 0}, {1, 1}}};
        Budget budget;
        const Review review = reviewPlan(puzzle, budget);
        QCOMPARE(review.illegal->text(), "move 2 (a1-b2): b2 is a wall");
        QCOMPARE(review.firstWasted.number, 1);
        QVERIFY(!review.isComplete);
    }

    void aKnightInTheWrongPlaceCostsTheMaximum() {
        Puzzle puzzle = puzzleOf("placement", ".../.../...");
        puzzle.plan = {Move::placing({1, 1}), Move::placing({0, 0}), Move::placing({1, 0})};
        Budget budget;
        QCOMPARE(reviewPlan(puzzle, budget).firstWasted.number, 3);
    }

    void isUnsureWithoutABudget() {
        const Puzzle puzzle = puzzleOf("swap", "nnnn/..../..../NNNN");
        Budget none({.work = 0});
        const Plan moves{{{0, 0}, {1, 2}}};
        QCOMPARE(judgeMoves(puzzle, {}, moves, none).outlook, Outlook::Unsure);
        QVERIFY(!findFirstWasted(puzzle, {}, moves, none).isProven);
    }
};

CHESSPLAN_TEST(ReviewTest)
#include "review_test.moc"
