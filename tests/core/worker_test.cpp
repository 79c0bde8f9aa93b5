#include "core/solve/worker.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/support/test_registry.hpp"

#include <future>

using namespace chessplan;
using namespace chessplan::test;

class WorkerTest : public QObject {
    Q_OBJECT

    static void spinUntilStopped(const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            std::this_thread::yield();
        }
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
        std::promise<void> hasPlan;
        Solution last;
        {
            Worker worker;
            worker.replace([&](const std::stop_token& stop) {
                Budget budget({.threads = 2}, stop);
                bool isFirst = true;
                last = solve(puzzle, budget, [&](const Solution& soFar) {
                    if (soFar.count() && std::exchange(isFirst, false)) {
                        hasPlan.set_value();
                    }
                });
            });
            hasPlan.get_future().wait();
        }
        QCOMPARE(last.status, Status::Unproven);
        QVERIFY(last.count() >= 600);
    }
};

CHESSPLAN_TEST(WorkerTest)
#include "worker_test.moc"
