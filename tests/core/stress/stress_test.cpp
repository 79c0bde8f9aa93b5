#include "core/contest/stress.hpp"
#include "tests/support/test_registry.hpp"

#include <csignal>

using namespace chessplan;

namespace {

/// Far longer than any of these programs takes, so that a busy machine cannot fail a test.
constexpr RunLimits kPatient{.seconds = 120};

Command sample(const char* name, const char* bug = nullptr) {
    Command command{std::string(CHESSPLAN_SOLUTIONS_DIR "/") + name};
    if (bug) {
        command.emplace_back(bug);
    }
    return command;
}

StressResult hunt(const char* format, Command command, std::optional<int> runs = {}, std::uint64_t seed = 1) {
    return stressTest(judgeFormatNamed(format), {std::move(command), seed, runs, kPatient});
}

std::string stressSummary(const StressResult& result) {
    return summaryOf(result).text();
}

/// A solution written as a shell script, in which $1 is a right solution of UVa 439.
Command script(const char* text) {
    return {"sh", "-c", text, "sh", sample("knight_moves").front()};
}

} // namespace

class StressTest : public QObject {
    Q_OBJECT

private slots:
    void passesRightSolutions() {
        QCOMPARE(stressSummary(hunt("uva439", sample("knight_moves"))),
                 "No difference in all 4,096 queries that the judge can ask.");
        QCOMPARE(stressSummary(hunt("ccc10j5", sample("knight_hop"), 20)), "No difference in 20 queries.");
        QCOMPARE(stressSummary(hunt("topcoder", sample("pawns_and_kings"), 60)), "No difference in 60 queries.");
    }

    void catchesTheGreedyKingsOnATinyBoard() {
        for (const std::uint64_t seed : {1, 2}) {
            const StressResult result = hunt("topcoder", sample("pawns_and_kings_greedy"), {}, seed);
            QCOMPARE(result.verdict, StressVerdict::WrongAnswer);
            const StressFailure& failure = *result.failure;
            QVERIFY2(failure.puzzle.board.count(Item::Pawn) <= 3 && failure.isFullyShrunk, failure.input.c_str());
            QCOMPARE(runProgram(sample("pawns_and_kings"), failure.input, kPatient).output, failure.expected);
            QVERIFY(std::stoi(failure.actual) > std::stoi(failure.expected));
        }
    }

    void catchesTheForgottenEdge() {
        const StressResult result = hunt("ccc10j5", sample("knight_hop", "no-edge"));
        QCOMPARE(stressSummary(result), "Wrong answer. Expected \"4\", and got \"2\".");
        QCOMPARE(result.failure->input, "1 1\n2 2\n");
    }

    void tellsACrash() {
        const StressResult result = hunt("ccc10j5", sample("knight_hop", "crash"));
        QCOMPARE(stressSummary(result), "Crash. It was ended by SIGABRT (aborted).");
        QCOMPARE(result.failure->input, "8 1\n8 1\n");
        QCOMPARE(result.failure->errors, "index 8 is out of range\n");
        QCOMPARE(stressSummary(hunt("cses-tour", script("exit 3"))), "Crash. It exited with status 3.");
    }

    void tellsAHang() {
        const StressResult result = stressTest(judgeFormatNamed("ccc10j5"),
                                               {.command = sample("knight_hop", "hang"), .limits = {.seconds = 0.05}});
        QCOMPARE(stressSummary(result), "Timeout. It was still running after 0.05 s.");
        QCOMPARE(result.failure->input, "1 1\n1 1\n");
    }

    void tellsAFlood() { QCOMPARE(hunt("cses-tour", {"yes"}).verdict, StressVerdict::TooMuchOutput); }

    void keepsTheQueriesThatABugNeeds() {
        const StressResult result = hunt("uva439", script("head -n 2 | \"$1\""));
        QCOMPARE(result.failure->input, "a1 a1\na1 a1\na1 a1\n");
    }

    void shrinksNumbersAndPositions() {
        QCOMPARE(hunt("leetcode688", script("echo 1")).failure->input, "1 1 0 0\n");
        QCOMPARE(hunt("knights-in-fen", script("echo 'Solvable in 0 move(s).'")).failure->expected,
                 "Solvable in 1 move(s).\n");
    }

    void stopsWhenAskedAndKeepsWhatItFound() {
        for (const bool waitsForFailure : {false, true}) {
            std::stop_source stop;
            const StressResult result =
                stressTest(judgeFormatNamed("ccc10j5"), {.command = sample("knight_hop", "crash"), .limits = kPatient},
                           stop.get_token(), [&](const StressProgress& progress) {
                               if (waitsForFailure ? progress.isShrinking : progress.runs == 2) {
                                   stop.request_stop();
                               }
                           });
            QCOMPARE(result.verdict, waitsForFailure ? StressVerdict::Crash : StressVerdict::Stopped);
            QCOMPARE(result.failure && !result.failure->isFullyShrunk, waitsForFailure);
        }
    }

    void leavesNoChildBehind() {
        // The second child has left the process group by the time that it prints its id.
        const ProgramRun run = runProgram(
            script("sleep 1000 & echo $!; (setsid sh -c 'echo $$; exec sleep 1000' &) | head -n 1"), "", kPatient);
        const QStringList children = QString::fromStdString(run.output).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(children.size(), 2);
        for (const QString& child : children) {
            QVERIFY(child.toInt() > 0 && kill(child.toInt(), 0) != 0);
        }
    }

    void runsNoShell() {
        QCOMPARE(runProgram({"echo", "$HOME;", "*"}, "", kPatient).output, "$HOME; *\n");
        QVERIFY_THROWS_EXCEPTION(LaunchError, runProgram({"echo hello"}, ""));
    }

    void splitsATypedCommand() {
        QCOMPARE(splitCommand("  python3 'my file.py' \"a \\\"b\" c\\ d '' $x|y"),
                 (Command{"python3", "my file.py", "a \"b", "c d", "", "$x|y"}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, splitCommand("a 'b"));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, splitCommand(" "));
    }
};

CHESSPLAN_TEST(StressTest)
#include "stress_test.moc"
