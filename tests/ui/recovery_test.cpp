#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"
#include "ui/export/file_names.hpp"

#include <QComboBox>
#include <QLockFile>

using namespace chessplan;
using namespace chessplan::test;

class RecoveryTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> sandbox_;
    static constexpr const char* kFile = "chessplan 1\npuzzle: capture\n\nK..P\n";

    static QString inFolder(const QString& name = {}) { return ".data/chessplan/chessplan/recovery/" + name; }
    [[nodiscard]] QStringList parts(const QString& pattern = "*") const {
        return QDir(sandbox_->path(inFolder())).entryList({pattern}, QDir::Files);
    }
    /// As release 1 left it.
    void leaveCopy() const {
        QDir().mkpath(sandbox_->path(inFolder()));
        sandbox_->write(inFolder("old.chessplan"), kFile);
    }
    /// Closes the window, and leaves the disk as a crash would have once the copy held this text.
    void crash(std::optional<WindowDriver>& user, const char* pattern, const char* text) const {
        QTRY_VERIFY_WITH_TIMEOUT(!parts("*.chessplan").isEmpty() &&
                                     sandbox_->read(inFolder(parts(pattern).value(0))).contains(text),
                                 60'000);
        std::map<QString, QByteArray> left;
        for (const QString& name : parts()) {
            left[name] = sandbox_->read(inFolder(name));
        }
        user.reset();
        QVERIFY(parts().isEmpty());
        for (const auto& [name, bytes] : left) {
            sandbox_->write(inFolder(name), bytes);
        }
    }
    static void answerOffer(WindowDriver& user, const char* button) {
        user.expectMessage(button);
        user.window().filing().offerRecovery();
        QVERIFY(user.lastMessage().contains("Restore your unsaved work?"));
    }

private slots:
    void init() { sandbox_.emplace(); }

    void anInventedPieceIsRestored() {
        std::optional<WindowDriver> user(std::in_place);
        user->paste("chessplan 2\npuzzle: tour\npiece M: leaps 0,1 2,3\npiece S: slides 1,2\npiece: M\n...");
        const Puzzle unsaved = user->puzzle();
        crash(user, "*.chessplan", "piece M");
        answerOffer(user.emplace(), "Restore");
        QVERIFY(user->puzzle() == unsaved);
    }

    void workIsOfferedWhateverItsLockHolds_data() {
        const QByteArray here = QSysInfo::machineHostName().toUtf8();
        QTest::addColumn<QByteArray>("lock");
        QTest::addColumn<bool>("mayBeInUse");
        QTest::newRow("empty") << QByteArray() << false;
        QTest::newRow("zeros") << QByteArray(90, '\0') << false;
        QTest::newRow("reused id") << QByteArray::number(QCoreApplication::applicationPid()) + "\nui_tests\n" + here +
                                          '\n'
                                   << false;
        QTest::newRow("foreign") << QByteArray("77\nchessplan\nelsewhere\n0123\n4567\n") << true;
    }
    void workIsOfferedWhateverItsLockHolds() {
        QFETCH(QByteArray, lock);
        QFETCH(bool, mayBeInUse);
        leaveCopy();
        sandbox_->write(inFolder("old.lock"), lock);
        WindowDriver user;
        answerOffer(user, "Later");
        QCOMPARE(sandbox_->read(inFolder("old.lock")), lock);
        answerOffer(user, "Restore");
        QCOMPARE(user.lastMessage().contains("may still be in use"), mayBeInUse);
        QCOMPARE(user.rows(), "K..P");
        QVERIFY(user.window().isWindowModified());
        QTRY_VERIFY_WITH_TIMEOUT(parts("old.*").isEmpty(), 60'000);
        QCOMPARE(parts("*.chessplan").size(), 1);
    }

    void aRunningReleaseOneKeepsItsCopy() {
        leaveCopy();
        WindowDriver user;
        {
            QLockFile lock(sandbox_->path(inFolder("old.lock")));
            QVERIFY(lock.tryLock());
            user.window().filing().offerRecovery(); // a dialog here would fail the test
        }
        answerOffer(user, "Discard");
        QVERIFY(parts().isEmpty());
    }

    void copiesArePrivate() {
        namespace fs = std::filesystem;
        const fs::path folder = ui::toPath(sandbox_->path(inFolder()));
        for (int round = 0; round < 2; ++round) {
            WindowDriver user;
            user.drop(sandbox_->write("a.chessplan", kFile));
            user.press("Ctrl+3");
            user.drag("a1", "b1");
            QTRY_COMPARE_WITH_TIMEOUT(parts().size(), 4, 60'000);
            QCOMPARE(fs::status(folder).permissions(), fs::perms::owner_all);
            for (const QString& name : parts()) {
                QCOMPARE(fs::status(folder / ui::toPath(name)).permissions(),
                         fs::perms::owner_read | fs::perms::owner_write);
            }
            fs::permissions(folder, fs::perms::all); // for the next round
        }
    }

    void anAttemptComesBackWithItsFileUnchanged() {
        const QString path = sandbox_->write(ui::fromPath("caf\xe9.chessplan"), kFile + QByteArray("plan: a1-b1\n"));
        std::optional<WindowDriver> user(std::in_place);
        user->drop(path);
        const Puzzle opened = user->puzzle();
        user->press("Ctrl+3");
        user->drag("a1", "b1");
        user->drag("b1", "c1");
        user->press("Ctrl+2"); // the attempt waits
        crash(user, "*.attempt", "b1-c1");

        answerOffer(user.emplace(), "Restore");
        QCOMPARE(user->session().mode(), ui::Mode::Try);
        QCOMPARE(user->text("attempt headline").left(1), "2");
        QVERIFY(user->puzzle() == opened);
        QVERIFY(!user->window().isWindowModified());
        user->push("keep attempt button");
        user->press("Ctrl+S");
        QVERIFY(sandbox_->read(path).contains("b1-c1"));
        QTRY_VERIFY_WITH_TIMEOUT(parts().isEmpty(), 60'000);
    }

    void aGameComesBackOnItsSide() {
        std::optional<WindowDriver> user(std::in_place);
        user->paste("chessplan 1\npuzzle: game\nsize: 9x9\nknights: i1\n");
        user->press("Ctrl+3");
        user->choose("side", 1);
        QTRY_COMPARE_WITH_TIMEOUT(user->session().attempt().moves().size(), 1U, 60'000);
        crash(user, "*.attempt", "plan:");

        answerOffer(user.emplace(), "Restore");
        QCOMPARE(user->find<QComboBox>("side")->currentIndex(), 1);
        QCOMPARE(user->session().attempt().moves().size(), 1U);
        QVERIFY(user->window().isWindowModified());
    }

    void anAttemptEndsWithItsBoard() {
        WindowDriver user;
        user.drop(sandbox_->write("a.chessplan", kFile));
        user.press("Ctrl+3");
        user.drag("a1", "b1");
        QTRY_COMPARE_WITH_TIMEOUT(parts("*.chessplan").size(), 1, 60'000);
        user.press("Ctrl+N");
        QTRY_VERIFY_WITH_TIMEOUT(parts().isEmpty(), 60'000);
    }

    void aDamagedAttemptDoesNotCostThePuzzle() {
        leaveCopy();
        sandbox_->write(inFolder("old.attempt"), "chessplan 1\npuz");
        WindowDriver user;
        answerOffer(user, "Restore");
        QCOMPARE(user.rows(), "K..P");
    }
};

CHESSPLAN_TEST(RecoveryTest)
#include "recovery_test.moc"
