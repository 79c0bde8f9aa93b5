// Boards beyond brute force. A tour proves itself, so each relation is a way to catch a false "impossible".
#include "tests/breeding/breeder.hpp"
#include "tests/oracles/tour_oracle.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

namespace {

constexpr Limits kRelationLimits{.work = 500'000'000};

/// With so many walls that about half have a tour.
Board midSizedWalls(Random& random) {
    constexpr std::array<std::pair<Size, int>, 6> kShapes{
        {{{10, 10}, 12}, {{15, 15}, 20}, {{30, 3}, 2}, {{16, 4}, 3}, {{24, 5}, 10}, {{30, 6}, 18}}};
    const auto [size, walls] = random.pick(kShapes);
    return balancedWalls(size, walls + random.below(2), random);
}

Puzzle midSizedTour(Random& random) {
    Puzzle puzzle = tourPuzzle(midSizedWalls(random), random.below(3) == 0);
    scatter(puzzle.board, Item::Knight, random.below(2), random);
    return puzzle;
}

/// Random boards almost never get past merging. This moves the walls of one that does, each within its colour, and
/// keeps the changes after which merging still sticks.
Puzzle stubbornTour(Random& random) {
    constexpr std::uint64_t kStuckWork = 150'000;
    Puzzle puzzle = tourPuzzle(boardWithNecks(), false);
    const Size size = puzzle.board.size();
    for (int step = 0; step < 100; ++step) {
        const Square one = size.square(random.below(size.area()));
        const Square other = random.pick(puzzle.board.squaresOf(Item::Wall));
        if (one.isDark() != other.isDark()) {
            continue;
        }
        Puzzle child = puzzle;
        child.board.put(one, Item::Wall);
        child.board.put(other, puzzle.board.at(one));
        if (solveNow(child, {.work = kStuckWork}).status == Status::Unproven) {
            puzzle = std::move(child);
        }
    }
    return puzzle;
}

} // namespace

class TourRelationsTest : public QObject {
    Q_OBJECT

private slots:
    void aTurnedBoardHasTheSameStatus() {
        Random random(1);
        int solved = 0;
        int searched = 0;
        for (int run = 0; run < 150; ++run) {
            const Puzzle puzzle = run % 30 > 0 ? midSizedTour(random) : stubbornTour(random);
            const Solution solution = solveNow(puzzle, kRelationLimits);
            QVERIFY2(solution.status != Status::Unproven, rowsOf(puzzle.board).c_str());
            for (int symmetry = 1; symmetry < 8; ++symmetry) {
                Puzzle image = puzzle;
                image.board = turned(puzzle.board, symmetry);
                QVERIFY2(solveNow(image, kRelationLimits).status == solution.status, rowsOf(image.board).c_str());
            }
            solved += solution.status == Status::Solved ? 1 : 0;
            searched += solution.reason().argument.text().starts_with("The proof is a search.") ? 1 : 0;
        }
        QVERIFY(solved > 50 && searched >= 3);
    }

    // Each move is the first of the rest before it, so every position is a new search.
    void eachMoveOfATourLeavesOneLess() {
        Random random(2);
        for (int toured = 0; toured < 30;) {
            const Puzzle puzzle = toured > 0 ? midSizedTour(random) : stubbornTour(random);
            Position position = kindOf(puzzle).start(puzzle);
            Solution rest = solveNow(puzzle, kRelationLimits);
            toured += rest.status == Status::Solved ? 1 : 0;
            for (std::int64_t left = std::ssize(rest.moves) - 1; left >= 0; --left) {
                position.play(rest.moves.front());
                Budget budget(kRelationLimits);
                rest = solveFrom(puzzle, position, budget);
                QVERIFY2(rest.status == Status::Solved && rest.count() == left, rowsOf(puzzle.board).c_str());
            }
        }
    }

    void aClosedTourGivesATourFromEachSquare() {
        Random random(3);
        for (int toured = 0; toured < 12;) {
            const Board board = midSizedWalls(random);
            if (solveNow(tourPuzzle(board, true), kRelationLimits).status != Status::Solved) {
                continue;
            }
            ++toured;
            QCOMPARE(solveNow(tourPuzzle(board, false), kRelationLimits).status, Status::Solved);
            for (const Square start : board.squaresOf(Item::Empty)) {
                const Puzzle open = tourPuzzle(board, false, start);
                QVERIFY2(solveNow(open, kRelationLimits).count() == board.openCount() - 1, rowsOf(open.board).c_str());
            }
        }
    }
};

CHESSPLAN_TEST(TourRelationsTest)
#include "tour_relations_test.moc"
