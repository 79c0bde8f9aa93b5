#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QSpinBox>

using namespace chessplan;
using namespace chessplan::test;

class CollectingTest : public QObject {
    Q_OBJECT

    static constexpr const char* kThree = "chessplan 1\npuzzle: capture\ntitle: A\n\nK.P\n"
                                          "chessplan 1\npuzzle: capture\n\nK.P\n?? mend me\n"
                                          "chessplan 1\npuzzle: capture\ntitle: C\n\nK#P\n";

    static QString titles(WindowDriver& user) {
        QString all;
        for (const auto& puzzle : *user.session().document().contents()) {
            all += puzzle->unread ? "?" : puzzle->title.empty() ? "_" : puzzle->title.c_str();
        }
        return all;
    }
    static QString row(WindowDriver& user, int index) {
        return user.find<QListView>("puzzles")->model()->index(index, 0).data().toString();
    }

private slots:
    void theListIsOnlyForACollection() {
        const Sandbox sandbox;
        WindowDriver user;
        QVERIFY(!user.find("puzzles"));
        user.drop(sandbox.write("three.chessplan", kThree));
        QTRY_COMPARE(titles(user), "A?C");
        QTRY_COMPARE(row(user, 0), "1. A\n2 moves");
        QTRY_COMPARE(row(user, 2), "3. C\nImpossible");
        QCOMPARE(row(user, 1), "2. Cannot be read\n");
        auto* list = user.find<QListView>("puzzles");
        QVERIFY(!list->model()->index(0, 0).data(Qt::DecorationRole).value<QIcon>().isNull());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(2, 0)).center());
        QCOMPARE(user.rows(), "K#P");
        user.press("Ctrl+N");
        QVERIFY(!list->isVisible());
    }

    void everyChangeIsOneUndoStep() {
        const Sandbox sandbox;
        WindowDriver user;
        user.drop(sandbox.write("three.chessplan", kThree));
        QTRY_COMPARE(titles(user), "A?C");
        const std::vector<std::pair<const char*, const char*>> steps{{"Ctrl+D", "AA?C"},
                                                                     {"Ctrl+PgDown", "A?AC"},
                                                                     {"Ctrl+T", "A?A_C"},
                                                                     {"PgUp PgUp PgUp Ctrl+Shift+Del", "?A_C"}};
        for (const auto& [keys, after] : steps) {
            user.press(keys);
            QCOMPARE(titles(user), after);
        }
        user.press("PgDown Ctrl+R");
        QCOMPARE(user.rows(), "K/./P");
        user.press("PgDown PgDown Ctrl+Z"); // goes back to where the edit was
        QCOMPARE(user.rows(), "K.P");
        user.press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(titles(user), "A?C");
        QVERIFY(!user.session().document().isModified());
        user.press("Ctrl+Y Ctrl+Y Ctrl+Y Ctrl+Y Ctrl+S");
        QVERIFY(sandbox.read("three.chessplan").startsWith("chessplan 1\npuzzle: capture\n\nK.P\n?? mend me\n"));
        QCOMPARE(sandbox.read("three.chessplan").count("chessplan 2"), 3);
    }

    void anUnreadablePuzzleIsKeptUntilItIsReplaced() {
        const Sandbox sandbox;
        WindowDriver user;
        user.drop(sandbox.write("three.chessplan", kThree));
        QTRY_COMPARE(titles(user), "A?C");
        user.press("PgDown");
        QVERIFY(user.text("summary").startsWith("This puzzle cannot be read"));
        user.click("a1");
        QVERIFY(!user.session().document().isModified());
        user.paste("chessplan 1\ntitle: B\nKP");
        QTRY_COMPARE(titles(user), "ABC");
        user.paste(kThree);
        QTRY_COMPARE(titles(user), "ABA?CC");
    }

    void aCrashLosesNoPuzzle() {
        const Sandbox sandbox;
        const std::shared_ptr<ui::RecoveryCopy> copy = ui::RecoveryCopy::create();
        const auto puzzles = std::make_shared<const Collection>(puzzlesOf(readCollection(kThree)));
        copy->write({.puzzles = puzzles, .index = 2, .attempt = {{{0, 0}, {1, 0}}}}, {});
        const ui::UnsavedWork work = copy->read({}).first;
        QCOMPARE(writeCollection(*work.puzzles), writeCollection(*puzzles));
        QCOMPARE(work.index, 2);
    }

    void severalAreGeneratedAndTheSettingsStay() {
        const Sandbox sandbox;
        WindowDriver user;
        user.expect([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("count")->setValue(3);
            dialog.findChild<QCheckBox*>("details")->click();
            dialog.findChild<QCheckBox*>("unique")->click();
            QTest::keyClick(dialog.findChild<QComboBox*>("difficulty"), Qt::Key_Up);
            QVERIFY(dialog.findChild<QCheckBox*>("unique")->isChecked());
            dialog.findChild<QSpinBox*>("pawns")->setValue(4);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.find<QAction>("add random")->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(user.session().document().count(), 4, 60'000);
        QCOMPARE(user.puzzle().board.count(Item::Pawn), 4);
        user.expect([](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QComboBox*>("difficulty")->currentText(), "Easy");
            QCOMPARE(dialog.findChild<QSpinBox*>("pawns")->value(), 4);
            QVERIFY(dialog.findChild<QCheckBox*>("unique")->isChecked());
            dialog.reject();
        });
        user.press("Ctrl+G Ctrl+Z");
        QCOMPARE(user.session().document().count(), 1);
    }

    void textsStandByTheBoardAndAreEditedThere() {
        const Sandbox sandbox;
        WindowDriver user;
        user.paste("chessplan 1\npuzzle: game\ntitle: <b>Old</b>\n// From 1512.\n...\n..N");
        QCOMPARE(user.text("title"), "<b>Old</b>");
        QCOMPARE(user.text("notes"), "From 1512.");
        QVERIFY(user.text("task").contains("two squares left"));
        user.push("task card");
        for (const char* text : {"New", "Think first.", "Hi. "}) {
            QTest::keyClicks(QApplication::focusWidget(), text);
            user.press("Tab");
        }
        user.push("done button");
        QCOMPARE(user.text("title"), "New");
        QVERIFY(user.text("task").startsWith("Think first. Take turns"));
        QCOMPARE(user.puzzle().comments, " Hi. From 1512.\n");
        user.press("Ctrl+Z Ctrl+3");
        QCOMPARE(user.text("title") + user.text("notes"), "<b>Old</b>");
        user.push("notes button");
        QCOMPARE(user.text("notes"), "From 1512.");
    }

    void tryItGivesNothingAway() {
        const Sandbox sandbox;
        WindowDriver user;
        user.press("Ctrl+3");
        user.push("brush pawn");
        user.press("1");
        user.drop(sandbox.write("three.chessplan", kThree));
        QTRY_COMPARE(titles(user), "A?C");
        QCOMPARE(user.session().mode(), ui::Mode::Try);
        QVERIFY(user.waitForVerdict());
        user.push("impossible button");
        QCOMPARE(user.text("attempt badge"), "It can be done");
        user.push("finish button");
        QTRY_COMPARE(user.text("attempt badge"), "Solved for you");
        user.session().document().select(2);
        QVERIFY(user.waitForVerdict());
        QTRY_COMPARE(user.text("attempt badge"), "Your move");
        user.push("impossible button");
        QCOMPARE(user.text("attempt badge"), "✓ Right");

        user.press("Ctrl+N Ctrl+3");
        QCOMPARE(user.text("summary"), "Place a piece and some pawns.");
        QCOMPARE(user.session().mode(), ui::Mode::Edit);
    }
};

CHESSPLAN_TEST(CollectingTest)
#include "collecting_test.moc"
