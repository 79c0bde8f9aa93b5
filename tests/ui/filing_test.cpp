#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"
#include "ui/dialogs/task_dialog.hpp"
#include "ui/document/preferences.hpp"

#include <QProcess>
#include <QSettings>
#include <QThread>
#include <csignal>
#include <sys/resource.h>

using namespace chessplan;
using namespace chessplan::test;

class FilingTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> sandbox_;

    static QByteArray fileOf(const char* rows) { return QByteArray("chessplan 1\npuzzle: capture\n\n") + rows + '\n'; }
    [[nodiscard]] qsizetype recoveryCopies() const {
        return QDir(sandbox_->path(".data/chessplan/chessplan/recovery")).entryList({"*.chessplan"}).size();
    }

    /// The part of the other copy of the program, which a test starts and kills.
    static void editUntilKilled(const QByteArray& dataFolder) {
        qputenv("XDG_DATA_HOME", dataFolder);
        WindowDriver user;
        user.paste("KN..P");
        QTest::qWait(120'000);
    }

private slots:
    void init() { sandbox_.emplace(); }

    void aBadFileNamesItsLineAndChangesNothing() {
        WindowDriver user;
        user.paste("K.P");
        user.expectMessage("OK");
        user.drop(sandbox_->write("bad.chessplan", fileOf("K..\n.?P")));
        QVERIFY(user.waitForDialogs());
        QVERIFY2(user.lastMessage().contains("Line 5"), qPrintable(user.lastMessage()));
        QCOMPARE(user.rows(), "K.P");
    }

    void asksBeforeDiscardingWork() {
        WindowDriver user;
        user.paste("K.P");
        QVERIFY(user.window().isWindowModified());
        user.expectMessage("Cancel");
        QVERIFY(!user.window().close());
        user.expectMessage("Cancel");
        user.press("Ctrl+N");
        QCOMPARE(user.rows(), "K.P");
        user.expectMessage("Discard");
        user.drop(sandbox_->write("other.chessplan", fileOf("P.K")));
        QVERIFY(user.waitForDialogs());
        QCOMPARE(user.rows(), "P.K");
        QCOMPARE(ui::preferences::recentFiles(), {sandbox_->path("other.chessplan")});
    }

    void openingTheOpenFileReadsWhatWasJustSaved() {
        WindowDriver user;
        user.drop(sandbox_->write("same.chessplan", fileOf("K.P")));
        user.click("b1");
        user.expectMessage("Save");
        user.drop(sandbox_->path("same.chessplan"));
        QCOMPARE(user.rows(), "KKP");
    }

    void aFullDiskLeavesTheOldFileWhole() {
        WindowDriver user;
        user.drop(sandbox_->write("full.chessplan", fileOf("K.P")));
        user.click("b1");
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tiny{10, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        user.expect([&](QDialog& dialog) {
            setrlimit(RLIMIT_FSIZE, &before);
            dialog.accept();
        });
        setrlimit(RLIMIT_FSIZE, &tiny);
        user.press("Ctrl+S");
        setrlimit(RLIMIT_FSIZE, &before);
        QVERIFY(user.waitForDialogs());
        QCOMPARE(sandbox_->read("full.chessplan"), fileOf("K.P"));
        QVERIFY(user.window().isWindowModified());
    }

    void savingNeverTurnsAnotherFormIntoAPuzzleFile() {
        WindowDriver user;
        user.drop(sandbox_->write("board.txt", "K.P\n"));
        user.expectFileDialog(sandbox_->path("board.chessplan"));
        user.press("Ctrl+S");
        QCOMPARE(sandbox_->read("board.txt"), "K.P\n");
        QVERIFY(sandbox_->read("board.chessplan").startsWith("chessplan 1"));
    }

    void aChangeOnDiskReloadsOrAsks() {
        WindowDriver user;
        user.drop(sandbox_->write("shared.chessplan", fileOf("K.P")));
        sandbox_->write("shared.chessplan", fileOf("K..P"));
        QTRY_COMPARE(user.rows(), "K..P");
        QVERIFY(!user.window().isWindowModified());

        user.click("b1");
        user.expectMessage("Keep Mine");
        QVERIFY(QFile::remove(sandbox_->path("shared.chessplan")));
        sandbox_->write("shared.chessplan", fileOf("K...P"));
        QVERIFY(user.waitForDialogs());
        QCOMPARE(user.rows(), "KK.P");
        user.press("Ctrl+Z");
        QVERIFY(user.window().isWindowModified());
        user.press("Ctrl+Y");

        user.expectMessage("Cancel");
        user.press("Ctrl+S");
        QCOMPARE(sandbox_->read("shared.chessplan"), fileOf("K...P"));
        user.expectMessage("Overwrite");
        user.press("Ctrl+S");
        QVERIFY(sandbox_->read("shared.chessplan").contains("KK.P"));
    }

    void aDeletedFileCountsAsUnsavedUntilItComesBack() {
        WindowDriver user;
        user.drop(sandbox_->write("gone.chessplan", fileOf("K.P")));
        QVERIFY(QFile::remove(sandbox_->path("gone.chessplan")));
        QTRY_VERIFY(user.window().isWindowModified());
        QVERIFY(user.text("notice").contains("no longer on the disk"));
        sandbox_->write("gone.chessplan", fileOf("K..P"));
        QTRY_COMPARE(user.rows(), "K..P");
        QVERIFY(!user.window().isWindowModified());
    }

    void aPastedBoardKeepsTheFilesNotes() {
        WindowDriver user;
        user.drop(sandbox_->write("noted.chessplan", fileOf("title: Mine\nauthor: me\n// why\nplan: a1-c1\nK.P")));
        user.paste("K..P");
        user.press("Ctrl+S");
        for (const char* kept : {"title: Mine", "author: me", "// why", "K..P"}) {
            QVERIFY2(sandbox_->read("noted.chessplan").contains(kept), kept);
        }
    }

    void asksBeforeAbandoningBackgroundWork() {
        WindowDriver user;
        ui::TaskDialog::start(&user.window(), "Working", "Failed", [](const ui::Task& task) -> std::function<void()> {
            for (;; QThread::msleep(1)) {
                task.reach(0, 1);
            }
        });
        user.expectMessage("Cancel");
        QVERIFY(!user.window().close());
        user.expectMessage("Quit");
        QVERIFY(user.window().close());
    }

    void unsavedWorkSurvivesAKill() {
        if (const QByteArray folder = qgetenv("CHESSPLAN_TEST_DATA_HOME"); !folder.isEmpty()) {
            editUntilKilled(folder);
            return;
        }
        QProcess other;
        other.setEnvironment(QProcess::systemEnvironment() << "CHESSPLAN_TEST_DATA_HOME=" + sandbox_->path(".data")
                                                           << "TMPDIR=" + sandbox_->path({}));
        other.start(QCoreApplication::applicationFilePath(), {"filing", QTest::currentTestFunction()});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(), 1, 60'000);
        {
            WindowDriver neighbour;
            neighbour.window().filing().offerRecovery(); // a dialog here would fail the test
            neighbour.paste("P.K");
            QTRY_COMPARE(recoveryCopies(), 2);
        }
        QCOMPARE(recoveryCopies(), 1);
        other.kill();
        QVERIFY(other.waitForFinished());

        WindowDriver user;
        user.expectMessage("Later");
        user.window().filing().offerRecovery();
        user.expectMessage("Restore");
        user.window().filing().offerRecovery();
        QCOMPARE(user.rows(), "KN..P");
        QVERIFY(user.window().isWindowModified());
        user.expectFileDialog(sandbox_->path("rescued.chessplan"));
        user.press("Ctrl+S");
        QTRY_COMPARE(recoveryCopies(), 0);
    }

    void preferencesPersistAndDamagedOnesAreIgnored() {
        {
            WindowDriver user;
            user.press("+");
            user.window().resize(790, 570);
            QVERIFY(user.window().close());
        }
        QCOMPARE(ui::MainWindow().height(), 570);
        QCOMPARE(ui::Playback().speedIndex(), ui::preferences::kSpeed.initial + 1);
        for (const QVariant& junk : {QVariant("junk"), QVariant(-7), QVariant(QStringList{"a", "b"})}) {
            for (const char* key : {"playback/speed", "view/appearance", "window/geometry", "files/recent"}) {
                QSettings().setValue(key, junk);
            }
            ui::prepareApplication();
            QVERIFY(ui::MainWindow().height() > 570);
            QCOMPARE(ui::Playback().speedIndex(), ui::preferences::kSpeed.initial);
            QVERIFY(ui::preferences::recentFiles().isEmpty());
        }
    }
};

CHESSPLAN_TEST(FilingTest)
#include "filing_test.moc"
