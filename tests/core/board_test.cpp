#include "core/board/replay.hpp"
#include "core/board/timeline.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void namesEverySquareBothWays() {
        QCOMPARE(nameOf(Square{26, 0}), "aa1");
        QCOMPARE(nameOf(Square{999, 999}), "all1000");
        for (int file = 0; file < kMaxSide; ++file) {
            QCOMPARE(parseSquare(nameOf(Square{file, file})), (Square{file, file}));
        }
        for (const char* bad : {"", "a", "1", "a0", "a-1", "a+1", "1a", "a1b", "aaaaaaaaaaaaaaa1"}) {
            QVERIFY2(!parseSquare(bad), bad);
        }
    }

    void keepsTheTargetUnderAPieceOnly() {
        Board board = boardOf("*.");
        board.put({0, 0}, Item::King);
        QCOMPARE(board.target(), (Square{0, 0}));
        board.put({0, 0}, Item::Wall);
        QVERIFY(!board.target());
    }

    void namesTheCauseOfAnIllegalMove() {
        const Position position(boardOf("#../KN."), {});
        QCOMPARE(position.objection({{0, 0}, {0, 1}}), "a2 is a wall");
        QCOMPARE(position.objection({{0, 0}, {1, 0}}), "a knight already stands on b1");
        QCOMPARE(position.objection({{1, 0}, {2, 0}}), "the knight cannot move from b1 to c1");
        QCOMPARE(position.objection({{2, 0}, {2, 1}}), "no piece stands on c1");
        QCOMPARE(position.objection({{1, 0}, {2, 2}}), "c3 is off the board");
    }

    void timelineAgreesWithReplayAtEveryStep() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            Board board({random.between(3, 6), random.between(3, 6)});
            for (const Item item : {Item::King, Item::Knight, Item::Pawn, Item::Wall, Item::Target}) {
                scatter(board, item, random.between(1, 2), random);
            }
            Position position(board, {});
            Plan plan;
            std::vector<Board> boards{board};
            for (int turn = 0; turn < 20; ++turn) {
                if (const Plan moves = position.legalMovesFrom(random.pick(position.board().pieces()));
                    !moves.empty()) {
                    position.play(plan.emplace_back(random.pick(moves)));
                    boards.push_back(position.board());
                }
            }
            const Timeline timeline({board, {}}, plan);
            for (int step = 0; step <= timeline.length(); ++step) {
                for (int index = 0; index < board.size().area(); ++index) {
                    const Square square = board.size().square(index);
                    QCOMPARE(timeline.itemAt(square, step), boards[step].topItem(square));
                }
            }
        }
    }
};

CHESSPLAN_TEST(BoardTest)
#include "board_test.moc"
