#include "core/platform/descriptor.hpp"
#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"
#include "ui/export/file_names.hpp"

#include <QApplication>
#include <QProgressDialog>
#include <QPushButton>
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>

using namespace chessplan;
using namespace chessplan::test;

/// Names, links and disks that do not answer.
class DiskTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> sandbox_;
    static constexpr int kPatience = 60'000;

    static QByteArray fileOf(const char* rows) { return QByteArray("chessplan 1\npuzzle: capture\n\n") + rows + '\n'; }
    [[nodiscard]] std::filesystem::path at(const QString& name) const { return ui::toPath(sandbox_->path(name)); }

    /// Until it is closed, whoever else opens the file waits in the kernel, as on a stalled network folder.
    [[nodiscard]] Descriptor stall(const QString& name) const {
        std::signal(SIGIO, SIG_IGN);
        Descriptor lease(open(at(name).c_str(), O_RDWR));
        return QTest::qWaitFor([&] { return fcntl(lease.number(), F_SETLEASE, F_WRLCK) == 0; }) ? std::move(lease)
                                                                                                : Descriptor();
    }

    /// Does this in each progress dialog whose words hold the text, for as long as the result lives.
    static std::unique_ptr<QTimer> whenWaiting(const QString& text, const std::function<void(QDialog&)>& act) {
        auto timer = std::make_unique<QTimer>();
        timer->callOnTimeout([text, act] {
            auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
            if (dialog && dialog->isActiveWindow() && dialog->labelText().contains(text)) {
                act(*dialog);
            }
        });
        timer->start(5);
        return timer;
    }
    static void cancel(QDialog& dialog) { QTest::mouseClick(dialog.findChild<QPushButton*>(), Qt::LeftButton); }

    /// Gives its readers this text and its end.
    void feedPipe(const QString& name, std::string_view text) const {
        const Descriptor pipe(open(at(name).c_str(), O_WRONLY));
        QCOMPARE(write(pipe.number(), text.data(), text.size()), std::ssize(text));
    }

private slots:
    void init() { sandbox_.emplace(); }
    void cleanup() { QTRY_VERIFY_WITH_TIMEOUT(!ui::Errand::isAnyRunning(), kPatience); }

    void theNameThatIsConfirmedIsTheOneWritten() {
        WindowDriver user;
        sandbox_->write("old", "bare");
        sandbox_->write("old.chessplan", "precious");
        user.expectFileDialog(sandbox_->path("old"));
        user.expectMessage("Cancel");
        user.expectFileDialog(sandbox_->path("new"));
        user.press("Ctrl+Shift+S");
        QVERIFY(user.lastMessage().contains("“old.chessplan” already exists"));
        QCOMPARE(sandbox_->read("old.chessplan"), "precious");
        QVERIFY(sandbox_->read("new.chessplan").startsWith("chessplan 1"));

        user.expectFileDialog(sandbox_->path("old"));
        user.expectMessage("Replace");
        user.press("Ctrl+Shift+S");
        QVERIFY(sandbox_->read("old.chessplan").startsWith("chessplan 1"));
        QCOMPARE(sandbox_->read("old"), "bare");
    }

    void savesTheFileThatWasReadThroughALink() {
        std::filesystem::create_directories(at("far/sub"));
        std::filesystem::create_symlink("far/sub", at("link"));
        sandbox_->write("far/x.chessplan", fileOf("K.P"));
        WindowDriver user;
        QVERIFY(user.window().filing().open(sandbox_->path("link/../x.chessplan")));
        user.click("b1");
        user.press("Ctrl+S");
        QVERIFY(sandbox_->read("far/x.chessplan").contains("KKP"));
        QVERIFY(!std::filesystem::exists(at("x.chessplan")));
    }

    void followsTheNameWhenAFolderOrLinkIsReplaced() {
        namespace fs = std::filesystem;
        fs::create_directory(at("d"));
        sandbox_->write("d/a.chessplan", fileOf("K.P"));
        fs::create_symlink("d/a.chessplan", at("link.chessplan"));
        WindowDriver user;
        user.drop(sandbox_->path("link.chessplan"));

        fs::rename(at("d"), at("old"));
        fs::create_directory(at("d"));
        sandbox_->write("d/a.chessplan", fileOf("P.K"));
        QTRY_COMPARE_WITH_TIMEOUT(user.rows(), "P.K", kPatience);

        fs::remove_all(at("d"));
        QTRY_VERIFY_WITH_TIMEOUT(user.window().isWindowModified(), kPatience);
        fs::create_directory(at("d"));
        sandbox_->write("d/a.chessplan", fileOf("N.P"));
        QTRY_COMPARE_WITH_TIMEOUT(user.rows(), "N.P", kPatience);

        fs::remove(at("link.chessplan"));
        fs::create_symlink("old/a.chessplan", at("link.chessplan"));
        QTRY_COMPARE_WITH_TIMEOUT(user.rows(), "K.P", kPatience);
    }

    void anyBytesSurviveAsAName() {
        for (const char* name :
             {"", "caf\xc3\xa9", "caf\xe9", "\xef\xbb\xbf.x", "\xef\xbf\xbd", "\xed\xb3\xa9", "\xf0\x9f\x90\x8e\x8e",
              "\xf0\x9f\x90", "\xc0\xaf", "\xf4\x90\x80\x80", "\xef\xbf\xbf"}) {
            QCOMPARE(ui::toPath(ui::fromPath(name)).native(), name);
        }
        QCOMPARE(ui::fromPath("caf\xc3\xa9 \xf0\x9f\x90\x8e"), "café 🐎");
    }

    void anyNameOpensSavesAndIsRemembered() {
        const QString folder = ui::fromPath("d\xff/");
        const QString name = folder + ui::fromPath("caf\xe9 %41\n.chessplan");
        std::filesystem::create_directory(at(folder));
        WindowDriver user;
        user.drop(sandbox_->write(name, fileOf("K.P")));
        QVERIFY(user.window().windowTitle().startsWith("caf\ufffd %41 .chessplan"));
        user.click("b1");
        user.press("Ctrl+S");
        QVERIFY(sandbox_->read(name).contains("KKP"));
        // As a desktop's file dialog gives it back.
        QCOMPARE(ui::findLossyPath(ui::lossyPath(sandbox_->path(name))), sandbox_->path(name));

        user.press("Ctrl+N");
        // Through the settings file, and not Qt's cache of it.
        const QString settings = ".config/chessplan/chessplan.conf";
        sandbox_->write(settings, sandbox_->read(settings) + '\n');
        user.press("Alt+F");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_R);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(user.rows(), "KKP");
    }

    void aSlowFileShowsProgressAndThenOpens() {
        QCOMPARE(mkfifo(at("slow").c_str(), 0600), 0);
        WindowDriver user;
        bool isFed = false;
        const auto feeding = whenWaiting("Reading slow", [&](QDialog& /*dialog*/) {
            if (!std::exchange(isFed, true)) {
                feedPipe("slow", "...\n.N.\n");
            }
        });
        user.expect([](QDialog& dialog) { dialog.accept(); }); // its kind; a pipe cannot be read again
        user.drop(sandbox_->path("slow"));
        QCOMPARE(user.rows(), ".../.N.");
    }

    void aStalledOpenOrImportCanBeCancelled() {
        WindowDriver user;
        const Puzzle before = user.puzzle();
        const QString path = sandbox_->path("stalled.chessplan");
        QCOMPARE(mkfifo(at(path).c_str(), 0600), 0);
        const auto cancelling = whenWaiting("Reading", cancel);
        user.drop(path);
        user.expect([](QDialog& dialog) {
            dialog.accept();
            dialog.setProperty("isServed", false); // it comes back
        });
        user.expectFileDialog(path);
        user.expect([](QDialog& dialog) { dialog.reject(); });
        user.find<QAction>("import")->trigger();
        QVERIFY(user.waitForDialogs());
        QVERIFY(user.puzzle() == before);
        // A writer that comes and goes lets the abandoned readers end.
        QTRY_VERIFY_WITH_TIMEOUT(Descriptor(open(at(path).c_str(), O_RDWR)).close() && !ui::Errand::isAnyRunning(),
                                 kPatience);
    }

    void aStalledFileHoldsUpNeitherEditingNorASave() {
        WindowDriver user;
        user.drop(sandbox_->write("a.chessplan", fileOf("K.P")));
        Descriptor lease = stall("a.chessplan");
        QVERIFY(lease.isOpen());
        futimens(lease.number(), nullptr);
        // The lease starts to break when the watch tries to read the file.
        QTRY_VERIFY_WITH_TIMEOUT(fcntl(lease.number(), F_GETLEASE) != F_WRLCK, kPatience);
        user.click("b1");
        const auto cancelling = whenWaiting("Saving a.chessplan", cancel);
        user.press("Ctrl+S");
        QVERIFY(user.window().isWindowModified());
        lease.close();
        QCOMPARE(sandbox_->read("a.chessplan"), fileOf("K.P"));
    }

    void aStalledRecoveryCopyCanBeCancelledAndIsKept() {
        const QString copy = ".data/chessplan/chessplan/recovery/old.chessplan";
        std::filesystem::create_directories(at(copy).parent_path());
        sandbox_->write(copy, fileOf("K.P"));
        const Descriptor lease = stall(copy);
        QVERIFY(lease.isOpen());
        {
            WindowDriver user;
            const auto cancelling = whenWaiting("Restoring", cancel);
            user.expectMessage("Restore");
            user.window().filing().offerRecovery();
            QVERIFY(user.rows() != "K.P");
        }
        QVERIFY(std::filesystem::exists(at(copy)));
    }

    void aSaveThatWasGivenUpNeverLands() {
        std::stop_source stop;
        stop.request_stop();
        const QString path = sandbox_->write("a.chessplan", "later");
        QVERIFY_THROWS_EXCEPTION(ui::Task::Cancelled,
                                 ui::DiskVersion::write(path,
                                                        {std::make_shared<const Puzzle>(newPuzzle(allKinds().front()))},
                                                        {stop.get_token()}));
        QCOMPARE(sandbox_->read(path), "later");
    }
};

CHESSPLAN_TEST(DiskTest)
#include "disk_test.moc"
