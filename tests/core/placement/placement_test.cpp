#include "core/puzzles/placement/proofs.hpp"
#include "tests/breeding/breeder.hpp"
#include "tests/oracles/placement_oracle.hpp"
#include "tests/support/test_registry.hpp"

#include <set>

using namespace chessplan;
using namespace chessplan::test;

namespace {

Puzzle placementOf(Item piece, Size size, int walls = 0, std::uint64_t seed = 1) {
    Puzzle puzzle{.kind = "placement", .board = Board(size), .piece = piece};
    Random random(seed);
    scatter(puzzle.board, Item::Wall, walls, random);
    return puzzle;
}

Puzzle placementOf(const MoveSet& moves, Size size, int walls = 0) {
    Puzzle puzzle = placementOf(Item::Knight, size, walls);
    puzzle.piece = puzzle.board.pieceSet().define('A', moves);
    return puzzle;
}

Overlay groupsOf(const Puzzle& puzzle, const Solution& solution) {
    Budget budget;
    return kindOf(puzzle).findOverlay("pairs")->open(puzzle, solution)({}, budget);
}

bool says(const Solution& solution, std::string_view words) {
    return solution.reason().text().find(words) != std::string::npos;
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
        for (int trial = 0; trial < 600; ++trial) {
            const Puzzle puzzle = randomPlacement(6, random);
            Position position = kindOf(puzzle).start(puzzle);
            Budget budget;
            for (bool isOver = false; !isOver;) {
                const Solution solution = solveFrom(puzzle, position, budget);
                QCOMPARE(solution.status, Status::Solved);
                QCOMPARE(solution.count(), mostPiecesByTrial(position.board(), position.rules(),
                                                             position.board().squaresOf(Item::Empty)));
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
            const Size size{random.between(1, 90), random.between(1, 90)};
            const Step leap = random.pick(std::array<Step, 4>{{{1, 2}, {1, 2}, {1, 3}, {0, 2}}});
            const Puzzle puzzle = placementOf({leap}, size, random.below(size.area() * 2 / 3 + 1));
            const Solution solution = solveNow(puzzle);
            // An attempt has no proof, and gets the same picture.
            const Overlay overlay = groupsOf(puzzle, trial % 2 == 0 ? solution : Solution{});
            std::set<Square> paired;
            for (const Move pair : overlay.links) {
                QCOMPARE(MoveSet::written(pair.to - pair.from), leap);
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
            const Puzzle puzzle = randomPlacement(8, random);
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

    void constructsQueensOnOpenBoards() {
        for (int width = 1; width <= 40; ++width) {
            for (const int height : {1, 2, 3, 4, width, width + 1}) {
                const Solution solution = solveNow(placementOf(Item::Queen, {width, height}));
                const bool isCramped = width == height && (width == 2 || width == 3);
                QCOMPARE(solution.status, Status::Solved);
                QCOMPARE(solution.count(), std::min(width, height) - (isCramped ? 1 : 0));
                QVERIFY(width * height == 1 || says(solution, "by construction: from one line") != isCramped);
            }
        }
    }

    void saysWhichMethodItUsed() {
        Puzzle seeThrough = placementOf(Item::Queen, {30, 30}, 90);
        seeThrough.options["walls-block"] = 0;
        const std::vector<std::pair<Puzzle, const char*>> cases{
            {placementOf(Item::Rook, {30, 20}, 100), "matching of the lines"},
            {placementOf(Item::Bishop, {8, 8}), "no room for 15 bishops"},
            {placementOf(MoveSet::sliding({{0, 2}, {0, 3}}), {30, 1}, 4), "matching of the lines"},
            {placementOf(kPresetPieces[0].moves, {20, 20}, 40), "each a camel's move apart"},
            {placementOf(Item::King, {9, 30}), "by construction: it takes the first free square"},
            {seeThrough, "30 lines, and a line holds one queen at most. A local search"},
            {placementOf(Item::King, {20, 20}, 120), "exact search"},
            {placementOf(Item::Queen, {14, 14}, 20), "exact search"},
            {placementOf({{1, 2}, {2, 2}}, {10, 10}, 10), "exact search"}};
        for (const auto& [puzzle, words] : cases) {
            const Solution solution = solveNow(puzzle, {.work = 1'000'000'000});
            QVERIFY2(solution.status == Status::Solved && says(solution, words), solution.reason().text().c_str());
            QCOMPARE(faultInFacts(puzzle, solution), "");
            const Overlay overlay = groupsOf(puzzle, solution);
            for (const Square square : puzzle.board.squaresOf(Item::Empty)) {
                QVERIFY(overlay.shades[puzzle.board.size().index(square)] >= 0 && !overlay.tooltip(square).empty());
            }
        }
    }

    void namesItsPiece() {
        Puzzle puzzle = placementOf(Item::Queen, {8, 8});
        QCOMPARE(headline(puzzle, solveNow(puzzle)), "8 queens");
        QCOMPARE(kindOf(puzzle).task(puzzle), "Place as many queens as you can, with none attacking another.");
        puzzle = placementOf(MoveSet::sliding({{0, 2}}), {2, 1}, 1);
        QCOMPARE(headline(puzzle, solveNow(puzzle)), "1 type-A piece");
        QVERIFY(kindOf(puzzle).task(puzzle).text().ends_with("A wall ends a slide."));
        puzzle.options["walls-block"] = 0;
        QVERIFY(kindOf(puzzle).task(puzzle).text().ends_with("Slides pass through walls."));
    }

    // Beyond brute force. A turned board takes another course through the search.
    void aTurnedBoardHoldsAsMany() {
        for (int seed = 1; seed <= 12; ++seed) {
            Puzzle puzzle = placementOf(Item::Queen, {11, 12}, 4 + seed, seed);
            const Solution solution = solveNow(puzzle);
            puzzle.board = turned(puzzle.board, 1 + seed % 7);
            QCOMPARE(solveNow(puzzle).count(), solution.count());
        }
    }

    void givesItsBoundWhenTheSearchIsCutShort() {
        const Puzzle puzzle = placementOf(Item::Queen, {30, 30}, 90);
        std::int64_t reported = 0;
        Budget budget({.work = 5'000'000});
        const Solution solution = solve(puzzle, budget, [&](const Solution& soFar) { reported = *soFar.count(); });
        const auto* gap = solution.proof.as<placement::OpenGap>();
        QVERIFY(solution.status == Status::Unproven && gap && gap->most > reported);
        QCOMPARE(solution.count(), reported);
        QVERIFY(says(solution, fmt::format("has {} queens", reported)) &&
                says(solution, fmt::format("more than {}.", gap->most)));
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
