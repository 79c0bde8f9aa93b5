#include "core/graph/distance_map.hpp"
#include "core/puzzles/hop/overlays.hpp"
#include "tests/oracles/distances.hpp"
#include "tests/oracles/hop_oracle.hpp"
#include "tests/support/test_registry.hpp"

#include <gmpxx.h>

using namespace chessplan;
using namespace chessplan::test;

namespace {

Puzzle randomHop(Random& random) {
    Board board({random.between(1, 7), random.between(1, 7)});
    scatter(board, randomPiece(board, PieceRange::Any, random), 1, random);
    board.put(board.size().square(random.below(board.size().area())), Item::Target);
    const Square target = *board.target();
    scatter(board, Item::Wall, random.below(board.size().area() / 3 + 1), random);
    board.put(target, Item::Target);
    return {.kind = "hop", .board = board};
}

/// A king in a corridor two squares wide has a free choice on every file between the ends.
Puzzle corridor(int length) {
    Board board({length, 2});
    board.put({0, 0}, Item::King);
    board.put({length - 1, 0}, Item::Target);
    return {.kind = "hop", .board = board};
}

Overlay hopPicture(const Puzzle& puzzle, const Solution& solution, std::string_view id, int step = 0) {
    Budget budget;
    return kindOf(puzzle).findOverlay(id)->open(puzzle, solution)({.step = step}, budget);
}

} // namespace

class HopTest : public QObject {
    Q_OBJECT

private slots:
    void aStopEndsEvenTheFirstSearch() {
        std::stop_source stop;
        stop.request_stop();
        Budget budget({}, stop.get_token());
        const Solution solution = solve(test::puzzleOf("hop", "Q../..*"), budget);
        QVERIFY(solution.status == Status::Unproven && !solution.count());
    }

    void agreesWithListingEveryRoute() {
        Random random(1);
        for (int trial = 0; trial < 1500; ++trial) {
            const Puzzle puzzle = randomHop(random);
            const std::vector<Plan> routes = allShortestRoutes(puzzle.board);
            const Solution solution = solveNow(puzzle);
            QCOMPARE(solution.status, routes.empty() ? Status::Impossible : Status::Solved);
            if (!routes.empty()) {
                QCOMPARE(std::ranges::count(routes, solution.moves), 1);
                QCOMPARE(solution.routes, std::to_string(routes.size()));
            }
        }
    }

    void measuresDistancesForEveryPiece() {
        Random random(4);
        for (int trial = 0; trial < 500; ++trial) {
            Board board({random.between(1, 12), random.between(1, 12)});
            const Item piece = randomPiece(board, PieceRange::Any, random);
            scatter(board, piece, 1, random);
            scatter(board, Item::Wall, random.below(board.size().area() / 3 + 1), random);
            const DistanceMap map(board);
            const Distances plain = distancesFrom(board, board.pieces().front(), piece);
            const std::vector<Square> squares = map.squares();
            QCOMPARE(squares.size(), plain.order.size());
            for (std::size_t place = 0; place < squares.size(); ++place) {
                QCOMPARE(plain.moves[board.size().index(squares[place])], plain.moves[plain.order[place]]);
                QCOMPARE(map.movesTo(squares[place]), plain.moves[plain.order[place]]);
            }
        }
    }

    void picturesEveryRouteOnce() {
        Random random(2);
        for (int trial = 0; trial < 300; ++trial) {
            const Puzzle puzzle = randomHop(random);
            const std::vector<Plan> routes = allShortestRoutes(puzzle.board);
            const Solution solution = solveNow(puzzle);
            const Overlay together = hopPicture(puzzle, solution, "routes");
            QVERIFY(!together.caption.empty());
            QCOMPARE(hopPicture(puzzle, solution, "alternatives").lastStep,
                     std::max(static_cast<int>(routes.size()) - 1, 0));
            std::map<Square, int> through;
            std::vector<Plan> shown;
            for (int number = 0; number < std::ssize(routes); ++number) {
                shown.push_back(hopPicture(puzzle, solution, "alternatives", number).replay->timeline->moves());
                for (const Move move : routes[number]) {
                    ++through[move.to];
                    QCOMPARE(std::ranges::count(together.links, move), 1);
                }
            }
            QVERIFY(std::ranges::is_permutation(shown, routes) && (shown.empty() || shown.front() == solution.moves));
            for (const auto& [square, count] : through) {
                QCOMPARE(together.label(square), std::to_string(count));
            }
        }
    }

    void hintsLeadToTheTargetInPar() {
        Random random(3);
        for (int trial = 0; trial < 300; ++trial) {
            const Puzzle puzzle = randomHop(random);
            Position position = kindOf(puzzle).start(puzzle);
            Budget budget;
            for (std::int64_t left = solveNow(puzzle).count().value_or(0); left > 0; --left) {
                const Solution hint = solveFrom(puzzle, position, budget);
                QCOMPARE(hint.count(), left);
                position.play(hint.moves.front());
            }
        }
    }

    void countsPastAnyMachineWord() {
        const Puzzle puzzle = corridor(1000);
        const Solution solution = solveNow(puzzle);
        QCOMPARE(solution.routes, mpz_class(mpz_class(1) << 998).get_str());
        const Overlay together = hopPicture(puzzle, solution, "routes");
        QCOMPARE(together.shades[500], 0.5F);
        QCOMPARE(together.tooltip({500, 1}),
                 "On about 1.339e300 routes out of about 2.679e300 routes, 500 moves from the start");
        QCOMPARE(hopPicture(puzzle, solution, "alternatives").lastStep, hop::kMostAlternatives - 1);
        QCOMPARE(hopPicture(puzzle, solution, "alternatives", 9999).replay->timeline->length(), 999);
    }

    void countsAMoveOnceHoweverItIsMade() {
        Random random(5);
        for (int trial = 0; trial < 120; ++trial) {
            Board board(trial % 20 == 0 ? Size{1000, 5} : Size{random.between(8, 60), random.between(1, 9)});
            std::vector<Step> steps(random.between(3, 8));
            for (Step& step : steps) {
                const int length = random.between(1, 6);
                step = {random.below(4) == 0 ? length : 0, length};
            }
            const Item piece = board.pieceSet().define('A', {std::span(steps).first(1), std::span(steps).subspan(1)});
            const Size size = board.size();
            board.put({0, 0}, piece);
            scatter(board, Item::Wall, size.area() * random.between(5, 45) / 100, random);
            const Distances plain = distancesFrom(board, {0, 0}, piece);
            const Square target = size.square(plain.order.back());
            board.put(target, Item::Target);
            std::vector<mpz_class> routes(size.area());
            routes[0] = 1;
            for (const int from : plain.order) {
                for (const Square to : destinationsOf(board, size.square(from), piece, Obstacles::Walls)) {
                    routes[size.index(to)] += plain.moves[size.index(to)] > plain.moves[from] ? routes[from] : 0;
                }
            }
            const Puzzle puzzle{.kind = "hop", .board = board};
            const Solution solution = solveNow(puzzle);
            QCOMPARE(solution.routes, routes[size.index(target)].get_str());
            // The counts from both ends agree.
            QCOMPARE(hopPicture(puzzle, solution, "routes").shades[size.index(target)], 1.0F);
        }
    }

    void namesAnyPiece() {
        QCOMPARE(solveNow(puzzleOf("hop", "B*/..")).reason().summary,
                 "The bishop on a2 cannot reach the target on b2.");
        QVERIFY(solveNow(puzzleOf("hop", "W.*")).reason().text().find("the wazir's square, a1") != std::string::npos);
    }

    void keepsTheRouteWhenTheCountIsCutShort() {
        const Solution solution = solveNow(corridor(1000), {.work = 100});
        QCOMPARE(solution.status, Status::Unproven);
        QCOMPARE(solution.count(), 999);
        QVERIFY(!solution.routes);
    }

    void picturesRoutesAfterAnInterruption() {
        const Puzzle puzzle = corridor(12);
        const Solution solution = solveNow(puzzle);
        for (std::uint64_t work = 0; work < 160; ++work) {
            const OverlaySource source = kindOf(puzzle).findOverlay("routes")->open(puzzle, solution);
            Budget brief({.work = work});
            source({}, brief);
            Budget budget;
            QCOMPARE(source({}, budget).label({5, 1}), "512");
        }
    }

    void spreadsTheWaveRingByRing() {
        const Puzzle puzzle = puzzleOf("hop", "K..#*");
        const Solution solution = solveNow(puzzle);
        QCOMPARE(solution.reason().summary, "The king on a1 cannot reach the target on e1.");
        QVERIFY(std::ranges::equal(solution.proof.evidence(), std::vector<Square>{{4, 0}}));
        QCOMPARE(kindOf(puzzle).findOverlay("wave")->lastStep(puzzle, solution), 2);
        QCOMPARE(hopPicture(puzzle, solution, "wave", 1).shades, (std::vector<float>{0, 0.5F, -1, -1, -1}));
        QCOMPARE(hopPicture(puzzle, solution, "wave", 2).label({2, 0}), "2");
    }

    void saysWhatToAdd() {
        QCOMPARE(findProblem(puzzleOf("hop", "N.")), "Add a target for the piece to reach.");
        QCOMPARE(findProblem(puzzleOf("hop", "*.")), "Add a piece to go to the target.");
    }
};

CHESSPLAN_TEST(HopTest)
#include "hop_test.moc"
