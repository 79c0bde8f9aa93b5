#include "core/engine/worker.hpp"
#include "core/puzzles/capture/search/relaxation.hpp"
#include "core/puzzles/capture/terrain/measure.hpp"
#include "tests/oracles/capture_oracle.hpp"
#include "tests/support/test_registry.hpp"
#include "tests/support/threads.hpp"

#include <QThread>
#include <future>

using namespace chessplan;
using namespace chessplan::test;

class WorkerTest : public QObject {
    Q_OBJECT

    static constexpr std::uint64_t kAmpleWork = 1'000'000'000;
    /// A busy machine may leave helpers no turn, so a test goes on until they have had one.
    static constexpr int kMostRounds = 40;

    /// TSan finds nothing on one thread, and takes minutes over it.
#ifdef __SANITIZE_THREAD__
    static constexpr bool kComparesWithOneThread = false;
#else
    static constexpr bool kComparesWithOneThread = true;
#endif

    static void spinUntilStopped(const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            std::this_thread::yield();
        }
    }

    /// Runs the job on a worker, which is destroyed once the job has started a thread. False if it ends without.
    static bool stopOnceItHasHelpers(const std::function<void(const std::stop_token&)>& job) {
        std::promise<QSet<qint64>> started;
        std::atomic<bool> hasEnded = false;
        Worker worker;
        worker.replace([&](const std::stop_token& stop) {
            started.set_value(liveThreads());
            job(stop);
            hasEnded = true;
        });
        const QSet<qint64> before = started.get_future().get();
        while (!hasEnded && before.contains(liveThreads())) {
            QThread::msleep(1);
        }
        return !hasEnded;
    }

    static capture::Problem problemOf(const CaptureRecipe& recipe, Random& random) {
        Budget budget;
        return measure(capture::Instance(randomCaptureBoard(recipe, random)), capture::Accuracy::Exact, budget).value();
    }

private slots:
    void runsOnlyTheNewestOfTheWaitingJobs() {
        std::promise<void> started;
        std::promise<void> release;
        std::promise<std::vector<int>> ran;
        std::vector<int> numbers;
        Worker worker;
        worker.replace([&](const std::stop_token&) {
            started.set_value();
            release.get_future().wait();
        });
        started.get_future().wait();
        for (int number = 1; number <= 5; ++number) {
            worker.follow([&, number](const std::stop_token&) {
                numbers.push_back(number);
                ran.set_value(numbers);
            });
        }
        release.set_value();
        QCOMPARE(ran.get_future().get(), std::vector{5});
    }

    void replacingStopsTheOldJobButNotTheNew() {
        for (int round = 0; round < 200; ++round) {
            std::promise<bool> wasStopped;
            Worker worker;
            worker.replace(spinUntilStopped);
            worker.replace([&](const std::stop_token& stop) { wasStopped.set_value(stop.stop_requested()); });
            QVERIFY(!wasStopped.get_future().get());
        }
    }

    void aStoppedJobStillReports() {
        for (int round = 0; round < 200; ++round) {
            std::promise<Budget::Shortage> shortage;
            Worker worker;
            worker.replace([&](const std::stop_token& stop) {
                Budget budget({}, stop);
                while (budget.spend()) {
                }
                shortage.set_value(budget.shortage());
            });
            worker.stop();
            QCOMPARE(shortage.get_future().get(), Budget::Shortage::Stopped);
        }
    }

    void destructionStopsASolverOnSeveralThreads() {
        Random random(5);
        Puzzle puzzle{.kind = "capture", .board = Board({90, 90})};
        scatter(puzzle.board, Item::King, 4, random);
        scatter(puzzle.board, Item::Knight, 4, random);
        scatter(puzzle.board, Item::Pawn, 600, random);
        Solution last;
        QVERIFY(stopOnceItHasHelpers([&](const std::stop_token& stop) {
            Budget budget({.work = kAmpleWork, .threads = 2}, stop);
            last = solve(puzzle, budget);
        }));
        QCOMPARE(last.status, Status::Unproven);
        QVERIFY(last.count() >= 600);
    }

    void measuresTheSameOnSeveralThreads() {
        Random random(6);
        const capture::Instance instance(randomCaptureBoard({{90, 90}, 2, 2, 200, 2000}, random));
        for (const capture::Accuracy accuracy : {capture::Accuracy::Exact, capture::Accuracy::Nearby}) {
            Budget alone;
            const capture::Problem expected = measure(instance, accuracy, alone).value();
            bool wasHelped = false;
            for (int round = 0; round < kMostRounds && !wasHelped; ++round) {
                Budget together({.threads = 3});
                QVERIFY(measure(instance, accuracy, together).value().distances == expected.distances);
                wasHelped = together.spent() < alone.spent();
            }
            QVERIFY(wasHelped);
            Budget scant({.work = alone.spent() / 8, .threads = 3});
            QVERIFY(!measure(instance, accuracy, scant));
        }
    }

    void stopsMeasuringOnSeveralThreads() {
        Random random(7);
        const capture::Instance instance(randomCaptureBoard({{500, 500}, 1, 0, 1000, 100}, random));
        std::optional<capture::Problem> problem;
        QVERIFY(stopOnceItHasHelpers([&](const std::stop_token& stop) {
            Budget budget({.threads = 3}, stop);
            problem = measure(instance, capture::Accuracy::Exact, budget);
        }));
        QVERIFY(!problem);
    }

    void findsTheSameOptimumOnSeveralThreads() {
        Random random(5);
        bool wasHelped = false;
        const auto watch = [&](const capture::Incumbent& incumbent) {
            wasHelped = wasHelped || incumbent.sharedCases() > 0;
            return true;
        };
        for (int round = 0; round < (wasHelped ? 3 : kMostRounds); ++round) {
            const capture::Problem problem = problemOf({{28, 28}, 2, 2, 80, 60}, random);
            Budget several({.work = kAmpleWork, .threads = 3});
            const capture::Relaxation together = solveRelaxation(problem, {.heartbeat = watch}, several);
            QCOMPARE(together.bound, together.cost);
            Budget one({.work = kAmpleWork});
            QVERIFY(!kComparesWithOneThread || together.cost == solveRelaxation(problem, {}, one).cost);
        }
        QVERIFY(wasHelped);
    }

    void claimsNothingFalseWhenStoppedAmongSharedCases() {
        Random random(5);
        bool wasCutShort = false;
        for (int round = 0; round < kMostRounds && !wasCutShort; ++round) {
            const capture::Problem problem = problemOf({{28, 28}, 2, 2, 80, 60}, random);
            std::stop_source source;
            const auto stopOnceHelped = [&](const capture::Incumbent& incumbent) {
                if (incumbent.sharedCases() > 0) {
                    source.request_stop();
                }
                return true;
            };
            Budget several({.work = kAmpleWork, .threads = 3}, source.get_token());
            const capture::Relaxation stopped = solveRelaxation(problem, {.heartbeat = stopOnceHelped}, several);
            wasCutShort = source.stop_requested() && stopped.bound < stopped.cost;
            Budget one({.work = kAmpleWork});
            QVERIFY(!kComparesWithOneThread || stopped.bound <= solveRelaxation(problem, {}, one).cost);
            QCOMPARE(problem.costOf(stopped.routes), stopped.cost);
        }
        QVERIFY(wasCutShort);
    }
};

CHESSPLAN_TEST(WorkerTest)
#include "worker_test.moc"
