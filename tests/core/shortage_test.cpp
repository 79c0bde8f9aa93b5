// What solving does when the system refuses it memory or threads, and under its own cap.
#include "core/contest/judge/judge.hpp"
#include "core/engine/review.hpp"
#include "core/engine/worker.hpp"
#include "core/format/reader.hpp"
#include "core/puzzles/tour/propagator.hpp"
#include "core/puzzles/tour/sat_search.hpp"
#include "tests/oracles/capture_oracle.hpp"
#include "tests/support/heap_meter.hpp"
#include "tests/support/test_registry.hpp"
#include "tests/support/threads.hpp"

#include <QScopeGuard>
#include <chessplan/chessplan.hpp>
#include <cstring>
#include <future>
#include <gmp.h>
#include <numeric>
#include <set>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

using namespace chessplan;
using namespace chessplan::test;

class ShortageTest : public QObject {
    Q_OBJECT

    /// Runs the work again and again, refusing its first allocation, then its second and so on, and checks each result.
    template <typename Work, typename Check>
    static void refuseEachAllocation(const Work& work, const Check& check) {
        for (std::int64_t number = 0; !QTest::currentTestFailed(); ++number) {
            std::optional<HeapFault> fault(number);
            const auto result = work();
            const bool hasStruck = fault->allocations() > number;
            fault.reset();
            if (!hasStruck) {
                QVERIFY(number > 0);
                return;
            }
            check(result);
            if (QTest::currentTestFailed()) {
                qWarning() << "The allocation refused was number" << number;
            }
        }
    }

    /// The work's result, or nothing if it passes the refusal on.
    template <typename Work>
    static auto unlessRefused(const Work& work) {
        try {
            return std::optional(work());
        } catch (const std::bad_alloc&) {
            return std::optional<decltype(work())>();
        }
    }

    static void holdToTruth(const Puzzle& puzzle, const Solution& found, const Solution& truth) {
        QVERIFY(!found.refutation && !found.reason().text().empty());
        QVERIFY(!found.routes || found.routes == truth.routes);
        QVERIFY(!found.fraction || found.fraction == truth.fraction);
        if (found.status != Status::Unproven) {
            QCOMPARE(found.status, truth.status);
            QCOMPARE(headline(puzzle, found).text(), headline(puzzle, truth).text());
            QCOMPARE(found.routes, truth.routes);
        } else if (truth.count()) {
            QVERIFY(found.bound <= truth.count());
            QVERIFY(!found.count() || !isBetter(kindOf(puzzle), *found.count(), *truth.count()));
        }
    }

    static Puzzle randomCapture(const CaptureRecipe& recipe, std::uint64_t seed) {
        Random random(seed);
        return {.kind = "capture", .board = randomCaptureBoard(recipe, random)};
    }

    static std::vector<std::pair<const char*, Puzzle>> smallPuzzles() {
        const auto with = [](Puzzle puzzle, const char* key, int value) {
            puzzle.options[key] = value;
            return puzzle;
        };
        const auto placing = [](Item piece, const char* rows) {
            return Puzzle{.kind = "placement", .board = boardOf(rows), .piece = piece};
        };
        Puzzle crossed = puzzleOf("swap", "n.n/.../N.N");
        crossed.goal = boardOf("n.N/.../N.n");
        return {{"capture, by table", randomCapture({{8, 8}, 1, 1, 6, 4}, 1)},
                {"capture, by branch and cut", randomCapture({{12, 12}, 1, 1, 17, 10}, 2)},
                {"capture, blocked", puzzleOf("capture", "P.P###../.###..../P####.P./#.###.../##.N..P./#####.../"
                                                         "##.#.P../#.....K.")},
                {"capture, in two regions", puzzleOf("capture", "K.P#P.K/P..#..P")},
                {"capture, with sliders", puzzleOf("capture", "..P.B/.#.../R.PP.")},
                {"capture, impossible", puzzleOf("capture", "K#P")},
                {"hop", puzzleOf("hop", "K...../....../.....*")},
                {"hop, impossible", puzzleOf("hop", "N../.*./...")},
                {"swap, in single file", puzzleOf("swap", "n.n/.../N.N")},
                {"swap, by search", puzzleOf("swap", "nN../#N../.#.#/n#nN")},
                {"swap, impossible", crossed},
                {"tour, from blocks", with({.kind = "tour", .board = Board({12, 12})}, "closed", 1)},
                {"tour, by search", puzzleOf("tour", "N...../..#.../..#.../....../......")},
                {"tour, drawn", puzzleOf("tour", "K../.../...")},
                {"tour, with odd cycles", puzzleOf("tour", "K..../.#.#./...../#....")},
                {"tour, with colours by search", puzzleOf("tour", ".#./#.#/F#.")},
                {"tour, impossible", puzzleOf("tour", "..../..../..../....")},
                {"hop, by lines", puzzleOf("hop", "Q.#.../..#.../.....*")},
                {"placement", puzzleOf("placement", "..#../...../#....")},
                {"placement, by lines", placing(Item::Rook, "..#../...../#....")},
                {"placement, by construction", placing(Item::Queen, "..../..../..../....")},
                {"placement, by colouring", placing(Item::King, ".#.#./#.#.#/.#.#.")},
                {"placement, by search", placing(Item::Queen, ".../.../...")},
                {"survival, by counting", with(puzzleOf("survival", "N.../..../..#."), "moves", 9)},
                {"survival, on both colours", with(puzzleOf("survival", "K.../..../..#."), "moves", 9)},
                {"survival, by recurrence", with(puzzleOf("survival", "N.../..../..../...."), "moves", 200)},
                {"game", puzzleOf("game", "...../...../...../....N")}};
    }

    static std::vector<Puzzle> largePuzzles() {
        const auto on = [](const char* kind, Size size, const char* corner) {
            Puzzle puzzle{.kind = kind, .board = Board(size)};
            const Board items = boardOf(corner);
            for (int file = 0; file < items.size().width; ++file) {
                puzzle.board.put({file, 0}, items.at({file, 0}));
            }
            return puzzle;
        };
        Puzzle hop = on("hop", {300, 300}, "K");
        hop.board.put({299, 150}, Item::Target);
        const auto placing = [&](Item piece, int side) {
            Puzzle puzzle = on("placement", {side, side}, ".");
            Random random(1);
            scatter(puzzle.board, Item::Wall, side * side / 10, random);
            puzzle.piece = piece;
            return puzzle;
        };
        Puzzle wide = on("survival", {300, 300}, "N");
        wide.options["moves"] = 60;
        Puzzle deep = on("survival", {12, 12}, "N");
        deep.options["moves"] = 4000;
        return {randomCapture({{300, 300}, 1, 1, 30, 9000}, 1),
                randomCapture({{60, 60}, 4, 0, 300, 0}, 1),
                hop,
                on("swap", {300, 300}, "NNnn"),
                on("tour", {300, 300}, "N"),
                on("placement", {300, 300}, "#"),
                placing(Item::Rook, 300),
                placing(Item::King, 100),
                wide,
                deep,
                on("game", {300, 300}, "N")};
    }

private slots:
    void triesEveryKind() {
        std::set<std::string> small;
        std::set<std::string> large;
        std::ranges::for_each(smallPuzzles(), [&](const auto& row) { small.insert(row.second.kind); });
        std::ranges::for_each(largePuzzles(), [&](const Puzzle& puzzle) { large.insert(puzzle.kind); });
        QCOMPARE(small.size(), allKinds().size());
        QCOMPARE(large.size(), allKinds().size());
    }

    void claimsNothingFalseWhicheverAllocationFails_data() {
        QTest::addColumn<int>("row");
        for (int row = 0; const auto& [name, puzzle] : smallPuzzles()) {
            QTest::newRow(name) << row++;
        }
    }

    void claimsNothingFalseWhicheverAllocationFails() {
        QFETCH(const int, row);
        const Puzzle puzzle = smallPuzzles()[row].second;
        const PuzzleKind& kind = kindOf(puzzle);
        Budget unhindered;
        const Solution truth = solve(puzzle, unhindered);
        QVERIFY(truth.status != Status::Unproven);
        // A search that has lost one of its methods may go on for long with the others.
        const Limits limits{.work = 2 * unhindered.spent() + 1000};
        bool hasReportedFalsely = false;
        const Progress watch = [&](const Solution& soFar) {
            hasReportedFalsely = hasReportedFalsely || (truth.count() && soFar.bound > truth.count());
        };
        int plans = 0;
        const HeapMeter meter;
        refuseEachAllocation(
            [&] {
                Budget budget(limits);
                Solution solution = solve(puzzle, budget, watch);
                return std::pair(std::move(solution), budget.shortage());
            },
            [&](const auto& result) {
                const auto& [found, shortage] = result;
                holdToTruth(puzzle, found, truth);
                QVERIFY(found.status != Status::Unproven || shortage == Budget::Shortage::Memory ||
                        shortage == Budget::Shortage::Work);
                plans += found.count() ? 1 : 0;
            });
        QVERIFY(!hasReportedFalsely);
        QCOMPARE(meter.addedBytes(), 0);
        QVERIFY(plans > 0 || !truth.count() || kind.objective == Objective::Finish);
    }

    void keepsTheBestPlanWhenTheSearchIsRefusedMemory() {
        for (const Puzzle& puzzle : {randomCapture({{40, 40}, 2, 2, 150, 100}, 3), puzzleOf("placement", "...../....."),
                                     puzzleOf("swap", "nnnnnnn/nnnnnnn/nnnnnnn/......./NNNNNNN/NNNNNNN/NNNNNNN")}) {
            constexpr Limits kLimits{.work = 5'000'000};
            std::optional<HeapFault> fault(std::numeric_limits<std::int64_t>::max());
            solveOnly(puzzle, kLimits);
            fault.emplace(fault->allocations() / 2);
            const Solution found = solveOnly(puzzle, kLimits);
            fault.reset();
            QVERIFY2(found.status == Status::Unproven && found.count(), puzzle.kind.c_str());
        }
    }

    void theSatSolverPassesEachRefusalOn() {
#ifdef __SANITIZE_ADDRESS__
        const __lsan::ScopedDisabler leaksOnPurpose;
#endif
        for (const char* rows : {"N.../..../....", "..../..../..../N..."}) {
            Budget budget;
            const tour::TourGraph graph = *tour::TourGraph::of({.board = boardOf(rows), .start = Square{}}, budget);
            const tour::Propagator givens(graph);
            const auto search = [&] {
                std::vector<int> all(graph.size());
                std::iota(all.begin(), all.end(), 0);
                return tour::SatSearch(graph, givens.states(), all, budget).run(budget);
            };
            const tour::Finding truth = search();
            refuseEachAllocation([&] { return unlessRefused(search); },
                                 [&](std::optional<tour::Finding> found) { QVERIFY(!found || found == truth); });
        }
    }

    void theLibraryThrowsNothing() {
        const auto ask = [] { return solveText("K.P\n..P\n"); };
        const Result truth = ask();
        refuseEachAllocation(ask, [&](const Result& found) {
            QVERIFY(found.status == Result::Status::Unproven ? found.reason.find("memory") != std::string::npos
                                                             : found.count == truth.count);
        });
    }

    void aReviewNamesNoWrongMove() {
        const Puzzle puzzle = readPuzzle("chessplan 1\npuzzle: capture\nplan: a1-b1 b1-a1 a1-b1 b1-c1\nK.P\n").puzzle;
        const auto review = [&] {
            Budget budget;
            return reviewPlan(puzzle, budget).firstWasted;
        };
        refuseEachAllocation([&] { return unlessRefused(review); },
                             [](const std::optional<WastedMove>& wasted) {
                                 QVERIFY(!wasted || (!wasted->refuted && (!wasted->isProven || wasted->number == 2)));
                             });
    }

    void aJudgeCallsNoRefusalABug() {
        const auto ask = [] { return judgeOutput(judgeFormatNamed(allJudgeFormats()[1].id), "2 1\n3 3\n"); };
        const std::string truth = ask();
        refuseEachAllocation([&] { return unlessRefused(ask); },
                             [&](const std::optional<std::string>& output) { QVERIFY(!output || output == truth); });
    }

    void goesOnAloneWhenAHelperIsRefusedMemory() {
        // The first has threads to measure its distances, and the second to search.
        for (const Puzzle& puzzle :
             {randomCapture({{200, 200}, 1, 1, 20, 4000}, 1), randomCapture({{28, 28}, 2, 2, 80, 60}, 5)}) {
            const Solution truth = solveNow(puzzle);
            int strikes = 0;
            for (const int number : {0, 1, 2, 30, 300, 3000}) {
                std::optional<HeapFault> fault(std::in_place, number, HeapFault::Threads::Others);
                const Solution found = solveOnly(puzzle, {.threads = 3});
                strikes += fault->allocations() > number ? 1 : 0;
                fault.reset();
                QCOMPARE(found.status, Status::Solved);
                QCOMPARE(found.count(), truth.count());
            }
            QVERIFY(strikes > 0);
        }
    }

    void goesOnAloneWhenNoThreadStarts() {
        if (!NoThreads::isPossible()) {
            QSKIP("threads cannot be refused on this system");
        }
        for (const Puzzle& puzzle :
             {randomCapture({{200, 200}, 1, 1, 20, 4000}, 1), randomCapture({{28, 28}, 2, 2, 80, 60}, 5)}) {
            const NoThreads none;
            const Solution found = solveNow(puzzle, {.threads = 8});
            QCOMPARE(found.status, Status::Solved);
            QCOMPARE(found.moves, solveNow(puzzle).moves);
        }
    }

    void aWorkerWithNoThreadStillReports() {
        if (!NoThreads::isPossible()) {
            QSKIP("threads cannot be refused on this system");
        }
        Worker worker;
        std::optional<bool> wasStopped;
        std::optional<NoThreads> none(std::in_place);
        worker.replace([&](const std::stop_token& stop) { wasStopped = stop.stop_requested(); });
        QCOMPARE(wasStopped, true);
        none.reset();
        std::promise<bool> later;
        worker.replace([&](const std::stop_token& stop) { later.set_value(stop.stop_requested()); });
        QVERIFY(!later.get_future().get());
    }

    void aWorkerOutlivesAJobThatIsRefusedMemory() {
        std::promise<void> first;
        std::promise<void> second;
        Worker worker;
        worker.replace([&](const std::stop_token&) {
            first.set_value();
            throw std::bad_alloc();
        });
        first.get_future().wait();
        worker.follow([&](const std::stop_token&) { second.set_value(); });
        QCOMPARE(second.get_future().wait_for(std::chrono::minutes(5)), std::future_status::ready);
    }

    // By the solvers' estimates alone, as in the library and the window. GMP's share is counted too.
    void everyKindKeepsUnderTheCap() {
        mp_set_memory_functions([](std::size_t bytes) { return ::operator new(bytes); },
                                [](void* old, std::size_t oldBytes, std::size_t bytes) {
                                    void* const block =
                                        std::memcpy(::operator new(bytes), old, std::min(oldBytes, bytes));
                                    ::operator delete(old);
                                    return block;
                                },
                                [](void* block, std::size_t) { ::operator delete(block); });
        const auto restore = qScopeGuard([] { mp_set_memory_functions(nullptr, nullptr, nullptr); });
        for (const Puzzle& puzzle : largePuzzles()) {
            for (std::size_t cap = 500'000; cap < 16'000'000; cap += cap / 3) {
                const HeapMeter meter;
                solveOnly(puzzle, {.work = 30'000'000, .memoryBytes = cap});
                const std::size_t peak = meter.peakBytes();
                QVERIFY2(peak <= cap, fmt::format("{}: {} bytes under a cap of {}", puzzle.kind, peak, cap).c_str());
            }
        }
    }
};

CHESSPLAN_TEST(ShortageTest)
#include "shortage_test.moc"
