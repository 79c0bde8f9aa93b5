#include "core/puzzles/tour/branching.hpp"
#include "core/puzzles/tour/counting.hpp"
#include "core/puzzles/tour/deduction.hpp"
#include "core/puzzles/tour/exact.hpp"
#include "core/puzzles/tour/strands.hpp"
#include "core/puzzles/tour/sweep.hpp"
#include "tests/oracles/tour_oracle.hpp"
#include "tests/support/heap_meter.hpp"
#include "tests/support/test_registry.hpp"

#include <fmt/core.h>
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
    return *hasTourByBruteForce(puzzle.board, puzzle.option("closed") != 0, puzzle.board.pieces());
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
        return board.isOpen(square) &&
               std::ranges::count_if(kKnightSteps, [&](Step step) { return board.isOpen(square + step); }) <= 4;
    };
    for (int placed = 0; placed < walls;) {
        const Square square = size.square(random.below(size.area()));
        if (board.isOpen(square) && square.isDark() == (placed % 2 == 0) &&
            std::ranges::none_of(kKnightSteps, [&](Step step) { return isTight(square + step); })) {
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
                QVERIFY2(rest.status ==
                             statusFor(*hasTourByBruteForce(puzzle.board, position.rules().returnsToStart, path)),
                         describeTour(puzzle).c_str());
            }
        }
        QVERIFY(finished > 50);
    }

    // The quick stages leave the exact methods few small boards, so here they get them with no help.
    void exactMethodsAgreeWithBruteForce() {
        Random random(3);
        for (int run = 0; run < 900; ++run) {
            const Puzzle puzzle = smallTourPuzzle(random);
            const tour::Errand errand{.board = puzzle.board,
                                      .start = kindOf(puzzle).start(puzzle).origin(),
                                      .isClosed = puzzle.option("closed") != 0};
            if (tour::refuteByCounting(errand) || puzzle.board.openCount() < 3) {
                continue;
            }
            Budget budget;
            const tour::LinkGraph graph = *tour::LinkGraph::of(errand, budget);
            const tour::Deduction givens(graph);
            const bool isPossible = hasTour(puzzle);
            const auto isRight = [&](auto&& method) {
                const tour::Finding finding = runInTurns(method);
                return finding == tour::Finding::Tour
                           ? isTourOf(puzzle, *graph.routeAlong(method.chosen(), budget))
                           : finding == tour::Finding::NoTour && !isPossible && !method.reason().argument.empty();
            };
            std::vector<int> nodes(graph.nodeCount());
            std::iota(nodes.begin(), nodes.end(), 0);
            QVERIFY2(isRight(tour::ExactSearch(graph, givens.states(), nodes, budget)), describeTour(puzzle).c_str());
            QVERIFY2(isRight(tour::Branching(graph, givens, 100'000'000)), describeTour(puzzle).c_str());
            if (const Size size = puzzle.board.size(); std::min(size.width, size.height) <= 4) {
                QVERIFY2(isRight(tour::Sweep(graph, givens.states(), size, 100'000'000)), describeTour(puzzle).c_str());
            }
            if (isPossible) {
                nodes.resize(graph.squareCount());
                random.shuffle(nodes);
                nodes.resize(random.between(1, graph.squareCount()));
                tour::ExactSearch region(graph, givens.states(), nodes, budget);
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

    void keepsUnderTheMemoryCap_data() {
        Random random(7);
        Board sparse({200, 200});
        for (int index = 0; index < sparse.size().area(); ++index) {
            const Square square = sparse.size().square(index);
            sparse.put(square, square.file < 76 && square.rank < 76 ? Item::Empty : Item::Wall);
        }
        QTest::addColumn<std::string>("rows");
        QTest::addColumn<bool>("isClosed");
        QTest::newRow("colours") << rowsOf(Board({199, 199})) << true;
        QTest::newRow("rectangle") << rowsOf(Board({200, 200})) << true;
        // Just over a power of two, where a growing vector wastes most.
        QTest::newRow("merging, open") << rowsOf(roomyWalls({92, 92}, 200, random)) << false;
        QTest::newRow("merging, closed") << rowsOf(roomyWalls({92, 92}, 200, random)) << true;
        QTest::newRow("mostly walls") << rowsOf(sparse) << false;
        QTest::newRow("branching and SAT") << rowsOf(boardWithNecks()) << false;
    }

    // The cap rises until it is enough, so that each stage runs under about the lowest cap that lets it.
    void keepsUnderTheMemoryCap() {
        QFETCH(const std::string, rows);
        QFETCH(const bool, isClosed);
        const Puzzle puzzle = tourPuzzle(boardOf(rows), isClosed);
        Status status = Status::Unproven;
        for (std::size_t cap = 200'000; status == Status::Unproven; cap += cap / 16) {
            QVERIFY(cap < 100'000'000);
            const HeapMeter meter;
            status = solveNow(puzzle, {.work = 200'000'000, .memoryBytes = cap}).status;
            const std::size_t peak = meter.peakBytes();
            QVERIFY2(peak > 0 && peak <= cap, fmt::format("{} bytes under a cap of {}", peak, cap).c_str());
        }
    }

    void theSweepKeepsToItsShareOfMemory() {
        constexpr std::size_t kShare = 24'000'000;
        const Size size{400, 4};
        Budget budget;
        const tour::LinkGraph graph = *tour::LinkGraph::of({.board = Board(size)}, budget);
        const tour::Deduction givens(graph);
        const HeapMeter meter;
        QCOMPARE(tour::Sweep(graph, givens.states(), size, kShare).run(budget), tour::Finding::CannotTell);
        QVERIFY(meter.peakBytes() > kShare / 10 && meter.peakBytes() <= kShare);
    }

    void strandsFollowCutsAndJoins() {
        constexpr int kCount = 24;
        Random random(8);
        tour::Strands strands(kCount);
        std::vector<std::vector<int>> links(kCount);
        for (int run = 0; run < 5000; ++run) {
            const int one = random.below(kCount);
            const int other = (one + random.between(1, kCount - 1)) % kCount;
            if (std::erase(links[one], other) > 0) {
                std::erase(links[other], one);
                strands.cut(one, other);
            } else if (links[one].size() < 2 && links[other].size() < 2) {
                links[one].push_back(other);
                links[other].push_back(one);
                strands.join(one, other);
            }
            std::vector<int> strand{one};
            for (std::size_t next = 0; next < strand.size(); ++next) {
                std::ranges::copy_if(links[strand[next]], std::back_inserter(strand),
                                     [&](int node) { return std::ranges::count(strand, node) == 0; });
            }
            QCOMPARE(strands.sizeOfStrand(one), std::ssize(strand));
            QCOMPARE(strands.areTogether(one, other), std::ranges::count(strand, other) == 1);
        }
    }
};

CHESSPLAN_TEST(TourSearchTest)
#include "tour_search_test.moc"
