#include "core/puzzles/tour/branching.hpp"
#include "core/puzzles/tour/frontier_dp.hpp"
#include "core/puzzles/tour/proofs.hpp"
#include "core/puzzles/tour/propagator.hpp"
#include "core/puzzles/tour/sat_search.hpp"
#include "core/puzzles/tour/splay_paths.hpp"
#include "tests/oracles/tour_oracle.hpp"
#include "tests/support/heap_meter.hpp"
#include "tests/support/test_registry.hpp"

#include <fmt/format.h>
#include <numeric>

using namespace chessplan;
using namespace chessplan::test;

namespace {

/// Small enough for brute force. Most have colours that add up, or little but the count would be tested.
Puzzle smallTourPuzzle(Random& random) {
    constexpr std::array<Size, 12> kSizes{
        {{3, 3}, {4, 3}, {4, 4}, {3, 5}, {5, 4}, {4, 5}, {7, 3}, {3, 8}, {6, 4}, {5, 5}, {9, 3}, {6, 5}}};
    const Size size = random.pick(kSizes);
    Board board = balancedWalls(size, std::max(size.area() - 22, 0) + random.below(6), random);
    scatter(board, Item::Wall, random.below(8) / 7, random);
    scatter(board, Item::Knight, random.below(2), random);
    return tourPuzzle(board, random.below(3) == 0);
}

bool hasTour(const Puzzle& puzzle) {
    return *hasTourByBruteForce(puzzle, puzzle.board.pieces());
}

std::string describeTour(const Puzzle& puzzle) {
    return rowsOf(puzzle.board) + (puzzle.option("closed") != 0 ? " closed" : " open");
}

Status statusFor(bool isPossible) {
    return isPossible ? Status::Solved : Status::Impossible;
}

/// Runs an exact method in short turns, as the solver does.
template <typename Method>
tour::Finding runInTurns(Method& method) {
    for (std::uint64_t work = 100;; work *= 2) {
        Budget turn({.work = work});
        if (const tour::Finding finding = method.run(turn); finding != tour::Finding::Interrupted) {
            return finding;
        }
    }
}

/// Walls that leave every square four moves or more, but for those that had fewer.
Board roomyWalls(Size size, int walls, Random& random) {
    Board board(size);
    const auto isTight = [&](Square square) {
        return board.isOpen(square) && std::ranges::count_if(stepsOf(Item::Knight), [&](Step step) {
                                           return board.isOpen(square + step);
                                       }) <= 4;
    };
    for (int placed = 0; placed < walls;) {
        const Square square = size.square(random.below(size.area()));
        if (board.isOpen(square) && square.isDark() == (placed % 2 == 0) &&
            std::ranges::none_of(stepsOf(Item::Knight), [&](Step step) { return isTight(square + step); })) {
            board.put(square, Item::Wall);
            ++placed;
        }
    }
    return board;
}

} // namespace

class TourSearchTest : public QObject {
    Q_OBJECT

private slots:
    // Makes later versions of CaDiCaL start as 3.0.0 does, in which an undeclared variable is a fatal error.
    void initTestCase() { qputenv("CADICAL_FACTOR", "1"); }

    void agreesWithBruteForce() {
        Random random(1);
        int solved = 0;
        for (int run = 0; run < 3000; ++run) {
            const Puzzle puzzle = smallTourPuzzle(random);
            const Solution solution = solveNow(puzzle);
            QVERIFY2(solution.status == statusFor(hasTour(puzzle)), describeTour(puzzle).c_str());
            QVERIFY(!solution.reason().summary.empty() && !solution.reason().argument.empty());
            solved += solution.status == Status::Solved ? 1 : 0;
        }
        QVERIFY(solved > 300);
    }

    void judgesAttemptsAsBruteForceDoes() {
        Random random(2);
        int finished = 0;
        for (int run = 0; run < 1500; ++run) {
            const Puzzle puzzle = smallTourPuzzle(random);
            const PuzzleKind& kind = kindOf(puzzle);
            Position position = kind.start(puzzle);
            Solution rest = solveNow(puzzle);
            std::vector<Square> path{rest.moves.empty()
                                         ? position.origin().value_or(puzzle.board.squaresOf(Item::Empty).front())
                                         : rest.moves.front().from};
            // Mostly the hint, so that late positions are reached too.
            for (Plan moves; !(moves = position.legalMovesFrom(path.back())).empty();) {
                const Move move = rest.moves.empty() || random.below(8) == 0 ? random.pick(moves) : rest.moves.front();
                position.play(move);
                path.push_back(move.to);
                if (kind.isComplete(puzzle, position)) {
                    ++finished;
                    break;
                }
                Budget budget;
                rest = solveFrom(puzzle, position, budget);
                QVERIFY2(rest.status == statusFor(*hasTourByBruteForce(puzzle, path)), describeTour(puzzle).c_str());
            }
        }
        QVERIFY(finished > 50);
    }

    // The quick stages leave the exact methods few small boards, so here they get them with no help.
    void exactMethodsAgreeWithBruteForce() {
        Random random(3);
        for (int run = 0; run < 900; ++run) {
            const Puzzle puzzle = smallTourPuzzle(random);
            const tour::TourProblem problem{.board = puzzle.board,
                                            .start = kindOf(puzzle).start(puzzle).origin(),
                                            .isClosed = puzzle.option("closed") != 0};
            Budget budget;
            if (tour::refuteByCounting(problem, budget) || puzzle.board.openCount() < 3) {
                continue;
            }
            const tour::TourGraph graph = *tour::TourGraph::of(problem, budget);
            const tour::Propagator givens(graph);
            const bool isPossible = hasTour(puzzle);
            const auto isRight = [&](auto&& method) {
                const tour::Finding finding = runInTurns(method);
                return finding == tour::Finding::Tour ? isTourOf(puzzle, graph.routeAlong(method.chosen(), budget))
                                                      : finding == tour::Finding::NoTour && !isPossible &&
                                                            !method.proof().explain().argument.empty();
            };
            std::vector<int> vertices(graph.size());
            std::iota(vertices.begin(), vertices.end(), 0);
            QVERIFY2(isRight(tour::SatSearch(graph, givens.states(), vertices, budget)), describeTour(puzzle).c_str());
            QVERIFY2(isRight(tour::Branching(graph, givens, 100'000'000)), describeTour(puzzle).c_str());
            if (const Size size = puzzle.board.size(); std::min(size.width, size.height) <= 4) {
                QVERIFY2(isRight(tour::FrontierDp(graph, givens.states(), size, 100'000'000)),
                         describeTour(puzzle).c_str());
            }
            if (isPossible) {
                vertices.resize(graph.squareCount());
                random.shuffle(vertices);
                vertices.resize(random.between(1, graph.squareCount()));
                tour::SatSearch region(graph, givens.states(), vertices, budget);
                QVERIFY2(runInTurns(region) != tour::Finding::NoTour, describeTour(puzzle).c_str());
            }
        }
    }

    void decidesWalledBoardsOfEveryShape() {
        Random random(4);
        for (const auto& [size, walls] : {std::pair{Size{12, 12}, 10}, {{60, 3}, 4}, {{4, 40}, 4}, {{30, 30}, 40}}) {
            for (int run = 0; run < 100; ++run) {
                const Puzzle puzzle = tourPuzzle(balancedWalls(size, walls, random), run % 2 == 0);
                QVERIFY2(solveNow(puzzle, {.work = 50'000'000}).status != Status::Unproven,
                         describeTour(puzzle).c_str());
            }
        }
    }

    void decidesABoardWithNecks() {
        QCOMPARE(solveNow(tourPuzzle(boardWithNecks(), false), {.work = 200'000'000}).status, Status::Impossible);
    }

    void toursALargeWalledBoard() {
        Random random(5);
        const Board board = roomyWalls({150, 150}, 1500, random);
        for (const bool isClosed : {false, true}) {
            QCOMPARE(solveNow(tourPuzzle(board, isClosed), {.work = 50'000'000}).status, Status::Solved);
        }
    }

    void neverTakesAShortBudgetForAProof() {
        Random random(6);
        for (int run = 0; run < 150; ++run) {
            const Puzzle puzzle = run % 10 == 0 ? tourPuzzle(Board({13, run / 10 + 3}), false)
                                                : tourPuzzle(balancedWalls({8, 7}, 6, random), run % 2 == 0);
            const Solution full = solveNow(puzzle);
            for (std::uint64_t work = 1;; work += work / 4 + 1) {
                const Solution cut = solveNow(puzzle, {.work = work});
                if (cut.status != Status::Unproven) {
                    QVERIFY2(cut.status == full.status && cut.moves == full.moves, describeTour(puzzle).c_str());
                    break;
                }
            }
        }
    }

    void saysThatMemoryRanOut() {
        Random random(7);
        const Solution solution =
            solveNow(tourPuzzle(balancedWalls({200, 200}, 2, random), false), {.memoryBytes = 2'000'000});
        QCOMPARE(solution.status, Status::Unproven);
        QVERIFY(solution.reason().summary.text().find("memory") != std::string::npos);
    }

    void branchesWithNoRoomForSat() {
        const Solution solution =
            solveNow(tourPuzzle(boardWithNecks(), false), {.work = 200'000'000, .memoryBytes = 3'000'000});
        QVERIFY(solution.proof.as<tour::ExhaustedCases>());
    }

    void endsWhenEveryMethodIsOutOfMemory() {
        // Beside a large room, the necks leave SAT one small window, which shows nothing.
        const Board necks = boardWithNecks();
        Board wide({358, 280});
        for (int index = 0; index < 60 * 280; ++index) {
            const Square square = Size{60, 280}.square(index);
            wide.put(square, square.rank < 273 ? Item::Wall : necks.at(square + Step{0, -273}));
        }
        wide.put({11, 276}, Item::Wall);
        wide.put({35, 276}, Item::Empty);
        for (const auto& [board, cap] : {std::pair{necks, 100'000U}, {wide, 24'000'000U}}) {
            Budget budget({.work = 1'000'000'000, .memoryBytes = cap});
            QCOMPARE(solve(tourPuzzle(board, false), budget).status, Status::Unproven);
            QCOMPARE(budget.shortage(), Budget::Shortage::Memory);
        }
    }

    void branchingClaimsNoCasesThatItDidNotTry() {
        Budget budget;
        const tour::TourGraph graph = *tour::TourGraph::of({.board = boardOf(".../.../.#./...")}, budget);
        const tour::Propagator givens(graph);
        tour::Branching branching(graph, givens, 1'000'000);
        QCOMPARE(branching.run(budget), tour::Finding::NoTour);
        QVERIFY(branching.proof().as<tour::PropagationConflict>());
    }

    void keepsUnderTheMemoryCap_data() {
        Random random(7);
        Board sparse({200, 200});
        for (int index = 0; index < sparse.size().area(); ++index) {
            const Square square = sparse.size().square(index);
            sparse.put(square, square.file < 76 && square.rank < 76 ? Item::Empty : Item::Wall);
        }
        QTest::addColumn<std::string>("rows");
        QTest::addColumn<bool>("isClosed");
        QTest::addColumn<int>("firstCap");
        QTest::newRow("colours") << rowsOf(Board({199, 199})) << true << 200'000;
        QTest::newRow("rectangle") << rowsOf(Board({200, 200})) << true << 200'000;
        // Just over a power of two, where a growing vector wastes most.
        QTest::newRow("patching, open") << rowsOf(roomyWalls({92, 92}, 200, random)) << false << 200'000;
        QTest::newRow("patching, closed") << rowsOf(roomyWalls({92, 92}, 200, random)) << true << 200'000;
        Board kings = roomyWalls({92, 92}, 200, random);
        scatter(kings, Item::King, 1, random);
        QTest::newRow("odd cycles") << rowsOf(kings) << false << 200'000;
        QTest::newRow("mostly walls") << rowsOf(sparse) << false << 200'000;
        QTest::newRow("branching") << rowsOf(boardWithNecks()) << false << 200'000;
        QTest::newRow("branching and SAT") << rowsOf(boardWithNecks()) << false << 7'300'000;
    }

    // The cap rises until it is enough, so that each stage runs under about the lowest cap that lets it.
    void keepsUnderTheMemoryCap() {
        QFETCH(const std::string, rows);
        QFETCH(const bool, isClosed);
        QFETCH(const int, firstCap);
        const Puzzle puzzle = tourPuzzle(boardOf(rows), isClosed);
        Status status = Status::Unproven;
        for (std::size_t cap = firstCap; status == Status::Unproven; cap += cap / 16) {
            QVERIFY(cap < 100'000'000);
            const HeapMeter meter;
            status = solveOnly(puzzle, {.work = 200'000'000, .memoryBytes = cap}).status;
            const std::size_t peak = meter.peakBytes();
            QVERIFY2(peak > 0 && peak <= cap, fmt::format("{} bytes under a cap of {}", peak, cap).c_str());
        }
    }

    void theFrontierKeepsToItsShareOfMemory() {
        constexpr std::size_t kShare = 24'000'000;
        const Size size{400, 4};
        Budget budget;
        const tour::TourGraph graph = *tour::TourGraph::of({.board = Board(size)}, budget);
        const tour::Propagator givens(graph);
        const HeapMeter meter;
        QCOMPARE(tour::FrontierDp(graph, givens.states(), size, kShare).run(budget), tour::Finding::CannotTell);
        QVERIFY(meter.peakBytes() > kShare / 10 && meter.peakBytes() <= kShare);
    }

    void splayPathsFollowCutsAndJoins() {
        constexpr int kCount = 24;
        Random random(8);
        tour::SplayPaths paths(kCount);
        std::vector<std::vector<int>> edges(kCount);
        for (int run = 0; run < 5000; ++run) {
            const int one = random.below(kCount);
            const int other = (one + random.between(1, kCount - 1)) % kCount;
            if (std::erase(edges[one], other) > 0) {
                std::erase(edges[other], one);
                paths.cut(one, other);
            } else if (edges[one].size() < 2 && edges[other].size() < 2) {
                edges[one].push_back(other);
                edges[other].push_back(one);
                paths.join(one, other);
            }
            std::vector<int> piece{one};
            for (std::size_t next = 0; next < piece.size(); ++next) {
                std::ranges::copy_if(edges[piece[next]], std::back_inserter(piece),
                                     [&](int vertex) { return std::ranges::count(piece, vertex) == 0; });
            }
            QCOMPARE(paths.sizeOfPiece(one), std::ssize(piece));
            QCOMPARE(paths.areTogether(one, other), std::ranges::count(piece, other) == 1);
        }
    }
};

CHESSPLAN_TEST(TourSearchTest)
#include "tour_search_test.moc"
