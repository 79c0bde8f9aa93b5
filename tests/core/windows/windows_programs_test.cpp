#include "tests/core/stress/hunting.hpp"
#include "tests/support/test_registry.hpp"

#include <QTemporaryDir>

using namespace chessplan;
using namespace chessplan::test;

// The moc of Qt 6.4 misreads raw strings with quotes in them.
class WindowsProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void passesEveryWordAsItIs() {
        const Command words{"a b", "", "say \"hi\"", "C:\\my folder\\", "\\\\\"\\", "%PATH% & *", "конь"};
        Command command = sample("unruly", "echo");
        command.insert(command.end(), words.begin(), words.end());
        std::string lines;
        std::ranges::for_each(words, [&](const std::string& word) { lines += word + '\n'; });
        QCOMPARE(runProgram(command, "", kPatient).output, lines);
    }

    void tellsACrashFromAStatus() {
        QCOMPARE(stressSummary(hunt("cses-tour", sample("unruly", "segfault"))),
                 "Crash. It was ended by exception 0xC0000005 (access violation).");
        QCOMPARE(stressSummary(hunt("cses-tour", sample("unruly", "fail"))), "Crash. It exited with status -1.");
        QVERIFY(
            hunt("ccc10j5", sample("knight_hop", "crash")).failure->errors.starts_with("index 8 is out of range\n"));
    }

    void keepsToTheLimits() {
        QCOMPARE(hunt("cses-tour", sample("unruly", "flood")).verdict, StressVerdict::TooMuchOutput);
        QCOMPARE(runProgram(sample("unruly", "hoard"), "", {.seconds = 120, .usage = {120, 80 << 20}}).end,
                 ProgramRun::End::TooMuchMemory);
    }

    void takesTheAnswerFromItsFile() {
        QCOMPARE(runProgram(sample("unruly", "answer"), "7", kPatient, {}, {.offersAnswerFile = true}).output, "7\n");
    }

    // Windows cannot remove a folder that a process is in.
    void leavesNoChildBehind() {
        const QTemporaryDir scratch;
        const ProgramRun run =
            runProgram(sample("unruly", "spawn"), "", kPatient, {}, {.folder = scratch.path().toStdString()});
        QCOMPARE(run.output, "started\n");
        QVERIFY(std::filesystem::remove(scratch.path().toStdString()));
    }

    void namesAProgramThatIsMissing() {
        try {
            runProgram({"no-such-program"}, "");
            QFAIL("it ran");
        } catch (const LaunchError& error) {
            QVERIFY(error.isAbsent);
        }
    }

    void splitsATypedCommandAndKeepsItsPaths() {
        QCOMPARE(splitCommand("C:\\py\\python \"D:\\my file\\\" 'b c'"),
                 (Command{"C:\\py\\python", "D:\\my file\\", "b c"}));
    }
};

CHESSPLAN_TEST(WindowsProgramsTest)
#include "windows_programs_test.moc"
