#include "tests/oracles/tour_oracle.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

namespace {

Puzzle leaperTour(Board board, const MoveSet& moves, bool isClosed, std::optional<Square> start = std::nullopt) {
    const Item piece = board.pieceSet().define('X', moves);
    return tourPuzzle(std::move(board), isClosed, start, piece);
}

Board darkSquaresOnly(Size size) {
    Board board(size);
    for (const Square square : board.squaresOf(Item::Empty)) {
        board.put(square, square.isDark() ? Item::Empty : Item::Wall);
    }
    return board;
}

Status statusWithin(const Puzzle& puzzle, std::uint64_t work) {
    return solveNow(puzzle, {.work = work}).status;
}

} // namespace

class TourLeapersTest : public QObject {
    Q_OBJECT

private slots:
    void toursRectanglesWithKingAndWazirFromEveryStart() {
        for (int sides = 0; sides < 9 * 9; ++sides) {
            const Size size{1 + sides % 9, 1 + sides / 9};
            const bool isLine = std::min(size.width, size.height) == 1;
            for (int index = 0; index < 2 * size.area(); ++index) {
                const Square start = size.square(index / 2);
                const bool isClosed = index % 2 == 1;
                const bool kingCan =
                    !isLine || (isClosed ? size.area() == 2 : index == 0 || index / 2 == size.area() - 1);
                const bool wazirCan = kingCan && (size.area() % 2 == 0 || (!isClosed && start.isDark()));
                QCOMPARE(solveNow(tourPuzzle(Board(size), isClosed, start, Item::King)).status,
                         kingCan ? Status::Solved : Status::Impossible);
                QCOMPARE(solveNow(leaperTour(Board(size), {{0, 1}}, isClosed, start)).status,
                         wazirCan ? Status::Solved : Status::Impossible);
            }
        }
    }

    void drawsLargeRectanglesWithNoSearch() {
        QCOMPARE(statusWithin(tourPuzzle(Board({201, 199}), true, Square{7, 90}, Item::King), 100'000), Status::Solved);
        QCOMPARE(statusWithin(leaperTour(Board({201, 199}), {{0, 1}}, false, Square{7, 91}), 100'000), Status::Solved);
    }

    void borrowsTheKnightsBlocksWhereTheyFit() {
        const MoveSet gnu{{1, 2}, {1, 3}};
        QCOMPARE(statusWithin(leaperTour(Board({101, 101}), gnu, false, Square{2, 2}), 300'000), Status::Solved);
        QCOMPARE(statusWithin(leaperTour(Board({101, 101}), gnu, false, Square{2, 3}), 100'000'000), Status::Solved);
    }

    void findsToursOfOtherLeapers() {
        Random random(1);
        for (const Puzzle& puzzle :
             {leaperTour(Board({10, 9}), {{1, 4}}, true), leaperTour(Board({10, 10}), {{2, 3}}, true),
              leaperTour(Board({8, 8}), {{0, 5}, {3, 4}}, true), leaperTour(darkSquaresOnly({8, 8}), {{1, 3}}, false),
              leaperTour(darkSquaresOnly({40, 40}), {{1, 3}}, true), leaperTour(Board({60, 60}), {{2, 3}}, true),
              leaperTour(Board({61, 61}), {{1, 2}, {1, 1}}, true),
              tourPuzzle(balancedWalls({60, 60}, 101, random), true, std::nullopt, Item::King),
              tourPuzzle(balancedWalls({60, 60}, 101, random), false, std::nullopt, Item::King)}) {
            QVERIFY2(statusWithin(puzzle, 200'000'000) == Status::Solved, rowsOf(puzzle.board).c_str());
        }
    }

    void speaksOfItsOwnPiece() {
        for (const auto& [rows, isClosed, words] :
             {std::tuple{"..../C...", false, "The camel never leaves its colour."},
              {"K", true, "The king must hop back"},
              {"K#.", false, "No series of king moves"},
              {".../.../.W.", false, "The wazir stands on the wrong colour."},
              {".K.", false, "a tour from the unmarked square b1"},
              {".#./#.#/F#.", false, "4 marked squares, a1 among them, and 1 unmarked square"},
              {"K./..", true, "the king hops back to its start"}}) {
            const Puzzle puzzle = tourPuzzle(boardOf(rows), isClosed);
            const std::string text =
                spaced(kindOf(puzzle).task(puzzle), Message::verbatim(solveNow(puzzle).reason().text())).text();
            QVERIFY2(text.find(words) != std::string::npos && text.find("knight") == std::string::npos, text.c_str());
        }
    }

    void takesThePieceOnTheBoardBeforeTheNamedOne() {
        Puzzle puzzle = tourPuzzle(Board({3, 3}), false, std::nullopt, Item::King);
        QCOMPARE(solveNow(puzzle).count(), 8);
        puzzle.board.put({0, 0}, Item::Knight);
        QCOMPARE(solveNow(puzzle).status, Status::Impossible);
        QVERIFY(findProblem(tourPuzzle(Board({3, 3}), false, std::nullopt, Item::Rook)));
        QVERIFY(findProblem(tourPuzzle(boardOf("S.."), false)));
    }

    void showsTheNamedPieceInOverlays() {
        const Puzzle puzzle = leaperTour(Board({4, 4}), {{0, 1}}, true);
        const Solution solution = solveNow(puzzle);
        Budget budget;
        const Overlay onward = kindOf(puzzle).findOverlay("onward")->open(puzzle, solution)({}, budget);
        QCOMPARE(onward.label({1, 1}), "4");
        QCOMPARE(onward.legend.back(), "4 moves");
        QCOMPARE(kindOf(puzzle).findOverlay("distance")->open(puzzle, solution)({}, budget).label({3, 3}), "6");
    }
};

CHESSPLAN_TEST(TourLeapersTest)
#include "tour_leapers_test.moc"
