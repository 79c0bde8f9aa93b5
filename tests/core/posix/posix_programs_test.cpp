#include "tests/core/stress/hunting.hpp"
#include "tests/support/test_registry.hpp"

#include <QTemporaryDir>
#include <csignal>

using namespace chessplan;
using namespace chessplan::test;

class PosixProgramsTest : public QObject {
    Q_OBJECT

    /// A solution written as a shell script, in which $1 is a right solution of UVa 439.
    static Command script(const char* text) { return {"sh", "-c", text, "sh", sample("knight_moves").front()}; }

private slots:
    void tellsACrash() {
        const StressResult result = hunt("ccc10j5", sample("knight_hop", "crash"));
        QCOMPARE(stressSummary(result), "Crash. It was ended by SIGABRT (aborted).");
        QCOMPARE(result.failure->input, "8 1\n8 1\n");
        QCOMPARE(result.failure->errors, "index 8 is out of range\n");
        QCOMPARE(stressSummary(hunt("cses-tour", script("exit 3"))), "Crash. It exited with status 3.");
    }

    void tellsAFlood() { QCOMPARE(hunt("cses-tour", {"yes"}).verdict, StressVerdict::TooMuchOutput); }

    void keepsTheQueriesThatABugNeeds() {
        const StressResult result = hunt("uva439", script("head -n 2 | \"$1\""));
        QCOMPARE(result.failure->input, "a1 a1\na1 a1\na1 a1\n");
    }

    void catchesAShortArray() {
        const StressResult result = hunt("uva439", script("head -n 300 | \"$1\""));
        QCOMPARE(std::ranges::count(result.failure->input, '\n'), 301);
        QVERIFY(result.failure->isFullyShrunk);
    }

    void givesOneResultOnAnyNumberOfThreads() {
        // Right but for the second of two queries in a row that start on the h file.
        const Command program = script("awk '{ h = /^h/; print h && last ? \"a1 a1\" : $0; last = h }' | \"$1\"");
        const StressResult alone = hunt("uva439", program, {}, 1);
        const StressResult together = hunt("uva439", program, {}, 5);
        QCOMPARE(alone.failure->input, "h1 h1\nh1 h1\n");
        QCOMPARE(together.failure->input, alone.failure->input);
        QCOMPARE(together.runs, alone.runs);
    }

    void runsSideBySide() {
        // Each run waits until there have been two, which one at a time never ends.
        const QTemporaryDir folder;
        Command program = script("touch \"$2/$$\"; while [ $(ls \"$2\" | wc -l) -lt 2 ]; do sleep 0.01; done; \"$1\"");
        program.push_back(folder.path().toStdString());
        QCOMPARE(hunt("uva439", program, 2).verdict, StressVerdict::Passed);
    }

    void saysWhenAFailureDoesNotRepeat() {
        const QTemporaryDir folder;
        Command program = script("mkdir \"$2/once\" && echo 9 || \"$1\"");
        program.push_back(folder.path().toStdString());
        const StressResult result = hunt("uva439", program);
        QCOMPARE(result.verdict, StressVerdict::Flaky);
        QCOMPARE(result.failure->actual, "9\n");
    }

    void addsUpTheCpuTimeOfAllChildren() {
        const ProgramRun run = runProgram(script("spin() { while :; do :; done; }; spin & (spin &); sleep 1000"), "",
                                          {.seconds = 1000, .usage = {0.2, std::size_t{1} << 40}});
        QVERIFY(run.end == ProgramRun::End::TimedOut && run.seconds < 1000);
    }

    void addsUpResidentMemoryAndCountsSharedPagesOnce() {
        const auto endOf = [](const char* python) {
            const std::string program = std::string("import mmap, os, time\nx = lambda: b'x' * (100 << 20)\n") + python;
            return runProgram({"python3", "-c", program}, "", {.seconds = 120, .usage = {120, 180 << 20}}).end;
        };
        QCOMPARE(endOf("os.fork(); held = x(); time.sleep(1000)"), ProgramRun::End::TooMuchMemory);
        QCOMPARE(endOf("held = x(); os.fork(); reserved = mmap.mmap(-1, 1 << 30); time.sleep(0.2)"),
                 ProgramRun::End::Exited);
    }

    void shrinksNumbersAndPositions() {
        QCOMPARE(hunt("leetcode688", script("echo 1")).failure->input, "1 1 0 0\n");
        QCOMPARE(hunt("knights-in-fen", script("echo 'Solvable in 0 move(s).'")).failure->expected,
                 "Solvable in 1 move(s).\n");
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

CHESSPLAN_TEST(PosixProgramsTest)
#include "posix_programs_test.moc"
