#include "tests/oracles/placement_oracle.hpp"
#include "tests/support/test_registry.hpp"

#include <set>

using namespace chessplan;
using namespace chessplan::test;

namespace {

Puzzle randomPlacement(Random& random, int longestSide) {
    Board board({random.between(1, longestSide), random.between(1, longestSide)});
    scatter(board, Item::Wall, random.below(board.size().area() * 2 / 3 + 1), random);
    return {.kind = "placement", .board = board};
}

Plan legalPlacings(const Position& position) {
    Plan placings;
    for (const Square square : position.board().squaresOf(Item::Empty)) {
        if (position.isLegal(Move::placing(square))) {
            placings.push_back(Move::placing(square));
        }
    }
    return placings;
}

} // namespace

class PlacementTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTrialAfterAnyPlacings() {
        Random random(1);
        for (int trial = 0; trial < 1500; ++trial) {
            const Puzzle puzzle = randomPlacement(random, 6);
            Position position = kindOf(puzzle).start(puzzle);
            Budget budget;
            for (bool isOver = false; !isOver;) {
                const Solution solution = solveFrom(puzzle, position, budget);
                QCOMPARE(solution.status, Status::Solved);
                QCOMPARE(solution.count(), mostKnightsByTrial(position.board()));
                const Plan choices = legalPlacings(position);
                isOver = choices.empty();
                QCOMPARE(kindOf(puzzle).isComplete(puzzle, position), isOver);
                if (!isOver) {
                    position.play(random.pick(choices));
                }
            }
        }
    }

    void showsPairsThatProveTheMaximum() {
        Random random(2);
        for (int trial = 0; trial < 150; ++trial) {
            const Puzzle puzzle = randomPlacement(random, 90);
            const Solution solution = solveNow(puzzle);
            Budget budget;
            const Overlay overlay = kindOf(puzzle).findOverlay("pairs")->open(puzzle, solution)({}, budget);
            std::set<Square> paired;
            for (const Move pair : overlay.links) {
                QCOMPARE(std::abs((pair.to - pair.from).files * (pair.to - pair.from).ranks), 2);
                QVERIFY(puzzle.board.isOpen(pair.from) && puzzle.board.isOpen(pair.to));
                QVERIFY(paired.insert(pair.from).second && paired.insert(pair.to).second);
                QVERIFY(overlay.tooltip(pair.from).text().starts_with("Paired with " + nameOf(pair.to)));
            }
            QCOMPARE(solution.count(), puzzle.board.openCount() - std::ssize(overlay.links));
        }
    }

    void shadesTheAttacksOfAnyAttempt() {
        Random random(3);
        for (int trial = 0; trial < 100; ++trial) {
            const Puzzle puzzle = randomPlacement(random, 8);
            std::vector<Position> positions{kindOf(puzzle).start(puzzle)};
            Solution attempt;
            for (Plan choices; !(choices = legalPlacings(positions.back())).empty();) {
                attempt.moves.push_back(random.pick(choices));
                positions.push_back(positions.back());
                positions.back().play(attempt.moves.back());
            }
            const OverlaySource source = kindOf(puzzle).findOverlay("attacks")->open(puzzle, attempt);
            Budget budget;
            for (const Position& position : positions) {
                const Overlay overlay = source({.step = position.movesMade()}, budget);
                for (int index = 0; index < puzzle.board.size().area(); ++index) {
                    const Square square = puzzle.board.size().square(index);
                    const bool isAttacked =
                        position.board().at(square) == Item::Empty && !position.isLegal(Move::placing(square));
                    QCOMPARE(overlay.shades[index] == 0, isAttacked);
                    QCOMPARE(overlay.tooltip(square).text().starts_with("Attacked"), isAttacked);
                }
            }
        }
    }

    void claimsNoProofWhenCutShort() {
        Random random(4);
        Puzzle puzzle{.kind = "placement", .board = Board({20, 20})};
        scatter(puzzle.board, Item::Wall, 120, random);
        const std::optional<std::int64_t> most = solveNow(puzzle).count();
        for (std::uint64_t work = 0; work < 1500; work += 7) {
            const Solution solution = solveNow(puzzle, {.work = work});
            QVERIFY(solution.status == Status::Solved ? solution.count() == most : solution.count() >= 140);
        }
        QCOMPARE(solveNow(puzzle, {.work = 100}).status, Status::Unproven);
        QCOMPARE(solveNow(puzzle, {.memoryBytes = 100}).status, Status::Unproven);
    }
};

CHESSPLAN_TEST(PlacementTest)
#include "placement_test.moc"
