// Exports from the command line, on a system that gets in their way.
#include "tests/support/shell_job.hpp"
#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"

#include <QImage>

using namespace chessplan::test;

class HeadlessTest : public QObject {
    Q_OBJECT

    static constexpr const char* kWindowProgram = CHESSPLAN_BIN_DIR "/chessplan";

    static QStringList filesIn(const Sandbox& sandbox) {
        return QDir(sandbox.path({})).entryList(QDir::Files | QDir::Hidden);
    }

    static void addEachExport() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("command");
        for (const QString name : {"old.png", "old.svg", "old.pdf", "old.gif"}) {
            if (CHESSPLAN_HAS_GIF || name != "old.gif") {
                QTest::newRow(qPrintable(name)) << name << "\"$0\" - <<<KP --size 2000 --export " + name;
            }
        }
        QTest::newRow("worksheet") << "old.pdf"
                                   << "\"$0\" - <<<KP --worksheet old.pdf";
    }

private slots:
    void needsNoDisplayUnderTheGtkTheme() {
        if (!hasGtkTheme()) {
            QSKIP("this Qt has no GTK theme");
        }
        const Sandbox own;
        ShellJob job(kWindowProgram,
                     "unset DISPLAY WAYLAND_DISPLAY; QT_QPA_PLATFORMTHEME=gtk3 \"$0\" - <<<K.P --export a.png",
                     own.path({}));
        QCOMPARE(job.finish(), 0);
        QCOMPARE(QImage(own.path("a.png")).width(), 640);
    }

    void neverWaitsForAThreadThatCannotStart() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer cannot start under a limit on the address space.");
#endif
        const Sandbox own;
        // Each thread's stack takes 1 GB of the limit.
        const QString line = "ulimit -s 1000000 -v %1 && \"$0\" - <<<K.P --export a.png";
        ShellJob withNone(kWindowProgram, line.arg(900'000), own.path({}));
        QCOMPARE(withNone.finish(), 2);
        QVERIFY2(withNone.output().contains("needs a thread"), qPrintable(withNone.output()));
        QCOMPARE(ShellJob(kWindowProgram, line.arg(1'900'000), own.path({})).finish(), 0);
        QCOMPARE(QImage(own.path("a.png")).width(), 640);
    }

    void aSignalEndsTheLoopAndLeavesNothing_data() {
        QTest::addColumn<int>("signal");
        for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGKILL}) {
            QTest::newRow(sigabbrev_np(signal)) << signal;
        }
    }

    void aSignalEndsTheLoopAndLeavesNothing() {
        QFETCH(int, signal);
        const Sandbox own;
        const QString name = CHESSPLAN_HAS_GIF ? "old.gif" : "old.pdf";
        own.write(name, "old");
        // With a trap, the shell outlives the program and tells how that ended.
        ShellJob job(
            kWindowProgram,
            "trap : TERM HUP QUIT; for round in 1 2; do \"$0\" - <<<$'chessplan 1\\npuzzle: tour\\nsize: 30x30' "
            "--size 2000 --export " +
                name + (CHESSPLAN_HAS_GIF ? "" : " --slides") + "; exit $?; done",
            own.path({}));
        QVERIFY(job.waitUntilWriting());
        job.send(signal);
        QCOMPARE(job.finish(), signal == SIGINT || signal == SIGKILL ? -signal : 128 + signal);
        QCOMPARE(filesIn(own), {name});
        QCOMPARE(own.read(name), "old");
    }

    void aFailedWriteIsAnErrorAndLeavesNothing_data() { addEachExport(); }

    void aFailedWriteIsAnErrorAndLeavesNothing() {
        QFETCH(QString, name);
        QFETCH(QString, command);
        const Sandbox own;
        own.write(name, "old");
        ShellJob job(kWindowProgram, "ulimit -f 4; " + command, own.path({}));
        QCOMPARE(job.finish(), 2);
        QVERIFY2(job.output().contains("Cannot save " + name + ": file too large."), qPrintable(job.output()));
        QCOMPARE(filesIn(own), {name});
        QCOMPARE(own.read(name), "old");
    }

    void tooLittleMemoryIsAnErrorAndLeavesNothing_data() { addEachExport(); }

    void tooLittleMemoryIsAnErrorAndLeavesNothing() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer cannot start under a limit on the address space.");
#endif
        QFETCH(QString, name);
        QFETCH(QString, command);
        const Sandbox own;
        own.write(name, "old");
        constexpr int kStride = 8;
        int megabytes = 40;
        const auto limited = [&](const QString& line) {
            return ShellJob(kWindowProgram, "ulimit -v " + QString::number(megabytes << 10) + "; " + line,
                            own.path({}));
        };
        while (limited("\"$0\" --version").finish() != 0 && megabytes < 1000) {
            megabytes += kStride;
        }
        // Every limit from a little more than Qt needs to start, up to the first that is enough.
        int refusals = 0;
        for (megabytes += 2 * kStride; megabytes < 2000; megabytes += kStride, ++refusals) {
            ShellJob job = limited(command);
            const int status = job.finish();
            QCOMPARE(filesIn(own), {name});
            if (status == 0) {
                break;
            }
            QVERIFY2(status == 2 && job.output().contains("not enough memory"),
                     qPrintable(QStringLiteral("%1 MB, status %2: %3").arg(megabytes).arg(status).arg(job.output())));
            QCOMPARE(own.read(name), "old");
        }
        QVERIFY(refusals > 0 && own.read(name).size() > 1000);
    }
};

CHESSPLAN_TEST(HeadlessTest)
#include "headless_test.moc"
