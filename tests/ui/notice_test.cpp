#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QPlainTextEdit>

using namespace chessplan;
using namespace chessplan::test;

class NoticeTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;
    static constexpr const char* kFile = "chessplan 1\npuzzle: capture\n\nK.P\n";

    static bool says(const WindowDriver& user, const char* ending) {
        return user.text("notice").startsWith("Read as ") && user.text("notice").endsWith(ending);
    }

private slots:
    void aPasteSaysWhatItTookAndCanBeUndone() {
        WindowDriver user;
        const Puzzle before = user.puzzle();
        user.paste("KK.P");
        QVERIFY2(says(user, ": 4x1, 2 kings, 1 pawn"), qPrintable(user.text("notice")));
        QVERIFY(!user.find("show warnings")->isVisible());
        user.push("undo notice");
        QVERIFY(user.puzzle() == before);
        QCOMPARE(user.text("notice"), "");

        user.paste("KK.P");
        user.press("Ctrl+Z");
        QCOMPARE(user.text("notice"), "");
    }

    void undoIsOfferedOnlyWhileItUndoesThePaste() {
        WindowDriver user;
        user.paste("K..P");
        const QPoint square = user.pointOf({1, 0});
        user.click("b1");
        QVERIFY(!user.find("undo notice")->isVisible());
        QCOMPARE(user.pointOf({1, 0}), square);
        user.paste("KK.P"); // which changes nothing
        QVERIFY(says(user, "2 kings, 1 pawn"));
        QVERIFY(!user.find("undo notice")->isVisible());
    }

    void warningsAreAClickAway() {
        WindowDriver user;
        user.drop(sandbox_.write("w.chessplan", "chessplan 1\npuzzle: capture\nauthor: me\nplan: a1-c1\n\nK.P\n"));
        QCOMPARE(user.find<QAbstractButton>("show warnings")->text(), "2 warnings");
        QVERIFY(!user.text("notice").contains("author"));
        user.push("show warnings");
        const auto* list = user.find<QPlainTextEdit>("warnings");
        QVERIFY(list->isVisible());
        QVERIFY(list->toPlainText().contains("illegal from move 1"));
        QVERIFY(list->toPlainText().contains("Line 3: "));
        user.paste("K..P");
        QVERIFY(!list->isVisible());
    }

    void undoingAnotherFormBringsBackTheFileAndItsEdits() {
        WindowDriver user;
        user.drop(sandbox_.write("mine.chessplan", kFile));
        QCOMPARE(user.text("notice"), "");
        user.click("b1");
        user.expectMessage("Discard");
        user.drop(sandbox_.write("other.txt", "P..N\n"));
        QVERIFY(says(user, ": 4x1, 1 knight, 1 pawn"));
        user.push("undo notice");
        QCOMPARE(user.rows(), "KKP");
        QVERIFY(user.window().isWindowModified());
        user.press("Ctrl+S");
        QVERIFY(sandbox_.read("mine.chessplan").contains("KKP"));
    }

    void aJudgesInputIsNoticedToo() {
        WindowDriver user;
        const Puzzle before = user.puzzle();
        user.expect([](QDialog& dialog) {
            auto* formats = dialog.findChild<QComboBox*>();
            formats->setCurrentIndex(formats->findText("439", Qt::MatchContains));
            QTest::keyClicks(dialog.findChild<QPlainTextEdit*>(), "c3 d5");
            dialog.accept();
        });
        user.find<QAction>("import")->trigger();
        QVERIFY2(user.text("notice").startsWith("Read as a judge's input: 8x8, 1 knight"),
                 qPrintable(user.text("notice")));
        user.push("undo notice");
        QVERIFY(user.puzzle() == before);
        QVERIFY(!user.window().isWindowModified());
    }
};

CHESSPLAN_TEST(NoticeTest)
#include "notice_test.moc"
