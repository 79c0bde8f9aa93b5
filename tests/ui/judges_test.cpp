#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"
#include "ui/dialogs/stress_dialog.hpp"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace chessplan;
using namespace chessplan::test;

class JudgesTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    static void pickFormat(const QDialog& dialog, const char* id) {
        dialog.findChild<QComboBox*>()->setCurrentIndex(
            static_cast<int>(&judgeFormatNamed(id) - allJudgeFormats().data()));
    }

    static ui::StressDialog& check(WindowDriver& user, const char* command) {
        user.find<QAction>("check")->trigger();
        auto& dialog = *user.window().findChild<ui::StressDialog*>();
        pickFormat(dialog, "topcoder");
        auto* field = dialog.findChild<QLineEdit*>("command");
        field->setText(command);
        QTest::keyClick(field, Qt::Key_Return);
        return dialog;
    }

private slots:
    void importsAQueryAsAPuzzle() {
        WindowDriver user;
        user.expect([](QDialog& dialog) {
            pickFormat(dialog, "uva439");
            dialog.findChild<QPlainTextEdit*>()->setPlainText("c3 d5\na8 h1\n");
            dialog.accept();
        });
        user.expect([](QDialog& dialog) {
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Down);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.find<QAction>("import")->trigger();
        QVERIFY(user.waitForAnswer());
        QCOMPARE(user.text("headline"), "6 moves");
    }

    void opensTheFailingBoardWithItsPlan() {
        WindowDriver user;
        const ui::StressDialog& dialog = check(user, "echo 1");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("outcome").startsWith("Wrong answer"), 60'000);
        QVERIFY(dialog.findChild<QPlainTextEdit*>()->toPlainText().contains("Expected output:"));
        QCOMPARE(user.puzzle().board.count(Item::Pawn), 1);
        QVERIFY(user.waitForAnswer());
        QCOMPARE(user.text("headline"), "2 moves");
    }

    void buildsAChosenSourceAndShowsItsAnswerBesideThePlan() {
        WindowDriver user;
        const QString file =
            sandbox_.write("it's mine.py", "class PawnsAndKings:\n  def minNumberOfMoves(self, b) return 7");
        user.find<QAction>("check")->trigger();
        auto& dialog = *user.window().findChild<ui::StressDialog*>();
        pickFormat(dialog, "topcoder");
        user.expectFileDialog(file);
        QTest::mouseClick(user.find("browse"), Qt::LeftButton);
        QVERIFY(user.waitForDialogs());
        QTest::mouseClick(user.find("run"), Qt::LeftButton);
        QTRY_COMPARE_WITH_TIMEOUT(user.text("outcome"), "it's mine.py does not compile.", 60'000);
        QVERIFY(dialog.findChild<QPlainTextEdit*>()->toPlainText().contains("SyntaxError"));

        sandbox_.write(file, "class PawnsAndKings:\n  def minNumberOfMoves(self, b): return 7");
        QTest::mouseClick(user.find("run"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(user.text("outcome").startsWith("Wrong answer"), 60'000);
        QVERIFY(user.waitForAnswer());
        QCOMPARE(user.text("headline"), "1 move");
        QCOMPARE(user.puzzle().tag(Puzzle::kTask), "Expected \"1\", and got \"7\".");
    }

    void opensReadyForTheSolutionAndOffTheBoard() {
        WindowDriver user;
        user.window().move(-user.window().width() + 100, 0); // The offscreen display is small.
        user.find<QAction>("check")->trigger();
        auto& dialog = *user.window().findChild<ui::StressDialog*>();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QCOMPARE(dialog.geometry().left(), user.window().geometry().right() + 1);
        QCOMPARE(dialog.focusWidget(), user.find("command"));
        QTest::keyClick(dialog.windowHandle(), Qt::Key_M, Qt::AltModifier);
        QVERIFY(dialog.focusWidget() != user.find("command"));
        QTest::keyClick(dialog.windowHandle(), Qt::Key_S, Qt::AltModifier);
        QCOMPARE(dialog.focusWidget(), user.find("command"));
    }

    void cancelEndsTheRun() {
        WindowDriver user;
        const Puzzle before = user.puzzle();
        ui::StressDialog& dialog = check(user, "sleep 600");
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QTRY_VERIFY(user.text("outcome").startsWith("Stopped"));
        QVERIFY(user.puzzle() == before);
    }
};

CHESSPLAN_TEST(JudgesTest)
#include "judges_test.moc"
