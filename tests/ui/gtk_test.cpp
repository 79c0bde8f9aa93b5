#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"
#include "ui/export/file_names.hpp"

#include <QProcess>
#include <sys/stat.h>

using namespace chessplan;
using namespace chessplan::test;

/// The real program under the GTK theme, on an X server of its own, with keys from xdotool.
class GtkTest : public QObject {
    Q_OBJECT

    static constexpr int kPatience = 120'000;
    std::optional<Sandbox> sandbox_;
    QProcess server_;
    QProcess program_;
    QString display_;

    [[nodiscard]] bool xdotool(const QStringList& words) const {
        QProcess tool;
        tool.start("env", QStringList{"DISPLAY=" + display_, "LC_ALL=C.UTF-8", "xdotool"} + words);
        return tool.waitForFinished(kPatience) && tool.exitCode() == 0;
    }
    [[nodiscard]] bool isShown(const QString& title) const {
        return xdotool({"search", "--onlyvisible", "--name", title});
    }
    /// In the window with this title, and again if it was not ready. No window manager gives it the focus.
    [[nodiscard]] bool press(const QString& title, const QString& keys, const std::function<bool()>& hasWorked) const {
        for (const QDeadlineTimer deadline(kPatience); !deadline.hasExpired(); QTest::qWait(50)) {
            if (xdotool({"search", "--onlyvisible", "--name", title, "windowfocus"}) &&
                xdotool(QStringList{"key"} + keys.split(u' '))) {
                std::ignore = QTest::qWaitFor(hasWorked, 2000);
            }
            if (hasWorked()) {
                return true;
            }
        }
        return false;
    }
    [[nodiscard]] bool press(const QString& title, const QString& keys, const char* nextTitle) const {
        return press(title, keys, [&] { return isShown(nextTitle); });
    }
    /// The name is a word for bash.
    void launch(const QString& name) {
        program_.setWorkingDirectory(sandbox_->path({}));
        program_.start("env", {"-i", "DISPLAY=" + display_, "HOME=" + sandbox_->path({}), "LC_ALL=C.UTF-8",
                               "QT_QPA_PLATFORMTHEME=gtk3", "DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1",
                               "GSETTINGS_BACKEND=memory", "bash", "-c", "exec \"$0\" " + name,
                               QString(CHESSPLAN_BIN_DIR) + "/chessplan"});
    }

private slots:
    void initTestCase() {
        if (!hasGtkTheme()) {
            QSKIP("this Qt has no GTK theme");
        }
        server_.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x900x24"});
        QVERIFY2(server_.waitForReadyRead(kPatience), "this test needs Xvfb");
        display_ = ':' + server_.readAll().trimmed();
    }
    void init() { sandbox_.emplace(); }
    void cleanup() {
        program_.kill();
        program_.waitForFinished();
    }
    void cleanupTestCase() {
        server_.terminate();
        server_.waitForFinished();
    }

    void saveAsAsksBeforeReplacingAFileWhoseEndingWasNotTyped() {
        sandbox_->write("b.txt", "K.P\n");
        sandbox_->write("old.chessplan", "precious");
        launch("b.txt");
        QVERIFY(press("^b.txt", "ctrl+shift+s", "^Save As$"));
        QVERIFY2(sandbox_->read(QString("/proc/%1/maps").arg(program_.processId())).contains("libqgtk3"),
                 "this test needs Qt's GTK theme");
        QVERIFY(press("^Save As$", "ctrl+a o l d Return", "^Chessplan$|^old"));
        QCOMPARE(sandbox_->read("old.chessplan"), "precious");
        QVERIFY(press("^Chessplan$", "alt+r", "^old.chessplan"));
        QVERIFY(sandbox_->read("old.chessplan").contains("K.P"));
    }

    void savesBesideAFileWhoseNameIsNotUtf8() {
        sandbox_->write(ui::fromPath("caf\xe9.txt"), "K.P\n");
        launch(R"($'caf\xe9.txt')");
        QVERIFY(press("^caf.*txt", "ctrl+s", "^Save As$"));
        QVERIFY(press("^Save As$", "Return", "^caf.*[.]chessplan"));
        QVERIFY(sandbox_->read(ui::fromPath("caf\xe9.chessplan")).contains("K.P"));
    }

    void quitsWhileItsFileDoesNotAnswer() {
        QCOMPARE(mkfifo(ui::toPath(sandbox_->path("f.chessplan")).c_str(), 0600), 0);
        launch("f.chessplan");
        QVERIFY(press("^Chessplan$", "ctrl+q", [this] { return program_.state() == QProcess::NotRunning; }));
        QCOMPARE(program_.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program_.exitCode(), 0);
    }
};

CHESSPLAN_TEST(GtkTest)
#include "gtk_test.moc"
