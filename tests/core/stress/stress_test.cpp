#include "tests/core/stress/hunting.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

class StressTest : public QObject {
    Q_OBJECT

private slots:
    void passesRightSolutions() {
        QCOMPARE(stressSummary(hunt("uva439", sample("knight_moves"))),
                 "No difference in all 4,096 queries that the judge can ask.");
        QCOMPARE(stressSummary(hunt("ccc10j5", sample("knight_hop"), 20)), "No difference in 20 queries.");
    }

    void catchesTheForgottenEdge() {
        const StressResult result = hunt("ccc10j5", sample("knight_hop", "no-edge"));
        QCOMPARE(stressSummary(result), "Wrong answer. Expected \"4\", and got \"2\".");
        QCOMPARE(result.failure->input, "1 1\n2 2\n");
    }

    void tellsAHang() {
        const StressResult result =
            stressTest(judgeFormatNamed("ccc10j5"), {.command = sample("knight_hop", "hang"), .seconds = 0.1});
        QCOMPARE(stressSummary(result), "Timeout. It took more than 0.1 s, by the clock or in CPU time.");
        QCOMPARE(result.failure->input, "1 1\n1 1\n");
    }

    void stopsWhenAskedAndKeepsWhatItFound() {
        for (const bool waitsForFailure : {false, true}) {
            std::stop_source stop;
            const StressResult result = stressTest(
                judgeFormatNamed("ccc10j5"), {.command = sample("knight_hop", "crash"), .seconds = kPatient.seconds},
                stop.get_token(), [&](const StressProgress& progress) {
                    if (waitsForFailure ? progress.phase == StressProgress::Phase::Shrinking : progress.runs == 1) {
                        stop.request_stop();
                    }
                });
            QCOMPARE(result.verdict, waitsForFailure ? StressVerdict::Crash : StressVerdict::Stopped);
            QCOMPARE(result.failure && !result.failure->isFullyShrunk, waitsForFailure);
        }
    }
};

CHESSPLAN_TEST(StressTest)
#include "stress_test.moc"
