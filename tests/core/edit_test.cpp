#include "core/engine/edits.hpp"
#include "core/engine/patch.hpp"
#include "core/format/reader.hpp"
#include "core/format/writer.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

class EditTest : public QObject {
    Q_OBJECT

    static void editAPiece(Puzzle& puzzle, Square square, Random& random) {
        const PuzzleKind& kind = kindOf(puzzle);
        const PieceSet& set = puzzle.board.pieceSet();
        const Item piece = inventedItem(random.pick(std::string_view("ACWT")));
        const char letter = random.pick(std::string_view("ACWT"));
        if (!set.has(piece)) {
            definePiece(puzzle, symbolOf(piece), randomMoves(PieceRange::Any, random));
        } else if (random.below(5) == 0) {
            removePiece(puzzle, piece);
        } else if (!set.has(inventedItem(letter))) {
            definePiece(puzzle, letter, randomMoves(PieceRange::Leapers, random), piece);
        } else if (kind.allows(piece, set)) {
            placeItem(puzzle, Side::Start, square, piece);
        } else if (kind.namesPiece && kind.takes(piece, set)) {
            choosePiece(puzzle, piece);
        }
    }

    static void editAtRandom(Puzzle& puzzle, Random& random) {
        const PuzzleKind& kind = kindOf(puzzle);
        const Size size = puzzle.board.size();
        const Side side = kind.defaultGoal && random.below(2) == 0 ? Side::Goal : Side::Start;
        const Square square = size.square(random.below(size.area()));
        const int choice = random.below(40);
        if (choice == 0) {
            resizeBoard(puzzle, {random.between(1, 9), random.between(1, 9)});
        } else if (choice == 1) {
            changeKind(puzzle, random.pick(allKinds()));
        } else if (choice < 4) {
            editAPiece(puzzle, square, random);
        } else if (choice < 10) {
            carryItem(puzzle, side, square, size.square(random.below(size.area())));
        } else {
            placeItem(puzzle, side, square, choice < 18 ? Item::Empty : random.pick(kind.items));
        }
    }

private slots:
    void everyEditCanBeSavedUndoneAndRedone() {
        Random random(3);
        Puzzle puzzle = newPuzzle(allKinds().front(), {5, 5});
        for (int round = 0; round < 10'000; ++round) {
            const Puzzle before = puzzle;
            editAtRandom(puzzle, random);
            QVERIFY2(readPuzzle(writePuzzle(puzzle)).puzzle == puzzle, writePuzzle(puzzle).c_str());
            QVERIFY(Patch(before, puzzle).applyTo(before) == puzzle);
            QVERIFY(Patch(puzzle, before).applyTo(puzzle) == before);
        }
    }

    void changingKindKeepsWhatApplies() {
        Puzzle puzzle = puzzleOf("capture", "KP#/.N.");
        changeKind(puzzle, *findKind("survival"));
        QCOMPARE(rowsOf(puzzle.board), "..#/.N.");
        QVERIFY(!findProblem(puzzle));
        changeKind(puzzle, *findKind("placement"));
        QCOMPARE(rowsOf(puzzle.board), "..#/...");
        QVERIFY(puzzle.options.empty());
    }

    void changingKindKeepsThePiece() {
        Puzzle puzzle = puzzleOf("hop", "Q.*");
        changeKind(puzzle, *findKind("placement"));
        QCOMPARE(puzzle.piece, Item::Queen);
        changeKind(puzzle, *findKind("tour"));
        QCOMPARE(puzzle.piece, Item::Knight);

        puzzle = puzzleOf("capture", "RPC");
        changeKind(puzzle, *findKind("tour"));
        QCOMPARE(rowsOf(puzzle.board), "..C");
        clearBoard(puzzle);
        QCOMPARE(mainPiece(puzzle), inventedItem('C'));
    }

    void aSecondPieceMovesTheOnlyOne() {
        Puzzle puzzle = puzzleOf("hop", "N.*");
        placeItem(puzzle, Side::Start, {2, 0}, Item::King);
        QCOMPARE(rowsOf(puzzle.board), "..K");
        placeItem(puzzle, Side::Start, {2, 0}, Item::Empty);
        QCOMPARE(rowsOf(puzzle.board), "..*");
    }
};

CHESSPLAN_TEST(EditTest)
#include "edit_test.moc"
