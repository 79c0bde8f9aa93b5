#include "core/engine/patch.hpp"
#include "core/graph/distance_map.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/oracles/distances.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

class PiecesTest : public QObject {
    Q_OBJECT

    static Board clutteredBoard(Random& random) {
        Board board({random.between(1, 9), random.between(1, 9)});
        scatter(board, randomPiece(board, PieceRange::Any, random), random.between(1, 3), random);
        scatter(board, Item::Pawn, random.below(6), random);
        scatter(board, Item::Wall, random.below(8), random);
        scatter(board, Item::Target, 1, random);
        return board;
    }

private slots:
    void legalMovesAreThoseOfThePlainRules() {
        Random random(1);
        for (int trial = 0; trial < 1500; ++trial) {
            const Board board = clutteredBoard(random);
            const Square from = board.pieces().front();
            std::vector<Square> expected = destinationsOf(board, from, board.at(from), Obstacles::Everything);
            std::erase_if(expected, [&](Square to) { return isPiece(board.at(to)); });
            const Position position(board, {});
            std::vector<Square> listed;
            std::ranges::transform(position.legalMovesFrom(from), std::back_inserter(listed), &Move::to);
            std::ranges::sort(listed);
            QVERIFY2(listed == expected, rowsOf(board).c_str());
            for (int index = 0; index < board.size().area(); ++index) {
                const Square to = board.size().square(index);
                QCOMPARE(position.isLegal({from, to}), std::ranges::binary_search(expected, to));
            }
        }
    }

    void distancesAreThoseOfThePlainSearch() {
        Random random(2);
        for (int trial = 0; trial < 1500; ++trial) {
            const Board board = clutteredBoard(random);
            const DistanceMap map(board);
            const Distances plain = distancesFrom(board, board.pieces().front(), board.at(board.pieces().front()));
            for (int index = 0; index < board.size().area(); ++index) {
                const Square square = board.size().square(index);
                QCOMPARE(map.reaches(square) ? map.movesTo(square) : kUnreachable, plain.moves[index]);
            }
        }
    }

    void aBlockedSlideNamesWhatIsInTheWay() {
        const Position position(boardOf("R.P.#./B....."), {});
        QCOMPARE(position.objection({{0, 1}, {3, 1}}).text(), "the rook cannot slide past the pawn on c2");
        QCOMPARE(position.objection({{0, 0}, {3, 0}}).text(), "the bishop cannot move from a1 to d1");
    }

    void equalMovesMakeOnePieceHoweverTheyAreWritten() {
        PieceSet set;
        QCOMPARE(set.typeOf(set.define('X', {{3, -1}, {1, 3}})).name, "camel");
        const MoveSet mixed(std::vector<Step>{{2, 1}, {1, 0}, {0, 2}}, std::vector<Step>{{0, 1}});
        QCOMPARE(set.typeOf(set.define('X', mixed)).name, "type-X piece");
        QCOMPARE(notationOf(mixed), "slides 0,1 leaps 0,2 1,2");
        QCOMPARE(set.invented().size(), 1U);
    }

    void aPieceOnAPlacementsBoardPointsToItsLine() {
        QVERIFY(findProblem(puzzleOf("placement", "Q.."))->text().ends_with("\"piece: Q\" says what to place."));
    }

    void aPatchCarriesThePieces() {
        const Puzzle plain = puzzleOf("tour", "..../....");
        Puzzle fairy = puzzleOf("tour", "C.../....");
        fairy.piece = inventedItem('C');
        QVERIFY(Patch(plain, fairy).applyTo(plain) == fairy);
        QVERIFY(Patch(fairy, plain).applyTo(fairy) == plain);
    }
};

CHESSPLAN_TEST(PiecesTest)
#include "pieces_test.moc"
