#include "tests/oracles/boards.hpp"
#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QSpinBox>

using namespace chessplan;
using namespace chessplan::test;

class EditingTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

private slots:
    void opensOnASolvedExample() {
        WindowDriver user;
        QVERIFY(user.waitForCheck());
        QVERIFY(user.text("headline").endsWith(" moves"));
        QCOMPARE(user.text("badge"), "✓ Proven and checked");
        QVERIFY(!user.window().isWindowModified());
    }

    void eachGestureIsOneUndoStep() {
        WindowDriver user;
        user.paste("K....\n.....\n....P");
        std::vector<std::string> history{user.rows()};
        const auto check = [&](const char* rows) {
            QCOMPARE(user.rows(), rows);
            history.emplace_back(rows);
        };
        user.push("brush knight");
        user.click("c3");
        check("K.N../...../....P");
        user.click("c3");
        check("K..../...../....P");
        user.push("brush wall");
        user.drag("a1", "e1");
        check("K..../...../####P");
        user.drag("a3", "b2");
        check("...../.K.../####P");
        user.click("b1", Qt::RightButton);
        check("...../.K.../#.##P");
        user.drag(user.pointOf({4, 0}), {5, 5});
        check("...../.K.../#.##.");
        for (history.pop_back(); !history.empty(); history.pop_back()) {
            user.press("Ctrl+Z");
            QCOMPARE(user.rows(), history.back());
        }
        user.press("Ctrl+Shift+Z");
        QCOMPARE(user.rows(), "K.N../...../....P");
    }

    void anUndoInMidDragEndsTheDrag() {
        WindowDriver user;
        user.paste("K.\n.P");
        user.paste("K....\n.....\n.....\n....P");
        QWindow* window = user.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, user.pointOf({4, 0}));
        user.press("Ctrl+Z");
        QTest::mouseRelease(window, Qt::LeftButton, {}, user.pointOf({0, 0}));
        QCOMPARE(user.rows(), "K./.P");
    }

    void selectingAPieceShowsItsLegalMoves() {
        WindowDriver user;
        user.paste("KN.\n#.P");
        user.push("watch button");
        user.click("a2");
        QCOMPARE(sceneOf(user.session()).marks.destinations, (std::vector<Square>{{1, 0}}));
    }

    void anInvalidBoardGetsOneSentence() {
        WindowDriver user;
        user.paste("N..\n..P\n#..");
        user.choose("kind", 1);
        QCOMPARE(user.rows(), "N../.../#..");
        QVERIFY(user.text("summary").contains("target"));
        user.press("Ctrl+Z");
        QCOMPARE(user.rows(), "N../..P/#..");
        QCOMPARE(user.find<QComboBox>("kind")->currentIndex(), 0);
    }

    void browsingTheKindsLosesNothing() {
        WindowDriver user;
        const Puzzle example = user.puzzle();
        user.find("kind")->setFocus();
        user.press("Down Down Down Down");
        QCOMPARE(user.puzzle().kind, "placement");
        user.press("Up Up Up Up");
        QVERIFY(user.puzzle() == example);
        user.press("Down Down Ctrl+Z");
        QVERIFY(user.puzzle() == example);
    }

    void editsTheGoalAndTheOptions() {
        WindowDriver user;
        user.paste("N.N\n...\nn.n");
        QVERIFY(user.waitForAnswer());
        QCOMPARE(user.text("headline"), "16 moves");
        user.drag(user.pointOf({0, 0}, "goal"), user.pointOf({1, 1}, "goal"));
        QCOMPARE(rowsOf(*user.puzzle().goal), "n.n/.N./..N");
        QVERIFY(user.waitForAnswer());
        QCOMPARE(user.text("headline"), "Impossible");

        user.paste("chessplan 1\npuzzle: survival\nmoves: 1\nN..\n...\n...");
        user.window().findChild<QSpinBox*>("moves")->setFocus();
        user.press("Up");
        QVERIFY(user.waitForAnswer());
        QCOMPARE(user.text("headline"), "0.0625");
    }

    void zoomsAtThePointerAndPans() {
        WindowDriver user;
        user.paste("chessplan 1\npuzzle: placement\nsize: 100x100");
        QVERIFY(user.waitForAnswer());
        const ui::Viewport& view = user.find<ui::BoardView>("board")->viewport();
        const QPoint pointer = user.pointOf({40, 60});
        QWindow* window = user.window().windowHandle();
        QWheelEvent wheel(pointer, window->mapToGlobal(pointer), {}, {0, 960}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(window, &wheel);
        QVERIFY(view.isZoomed());
        QVERIFY((user.pointOf({40, 60}) - pointer).manhattanLength() < view.cell() / 2);
        const QPoint before = user.pointOf({40, 60});
        user.drag(pointer, pointer + QPoint(50, 20), Qt::MiddleButton);
        QCOMPARE(user.pointOf({40, 60}), before + QPoint(50, 20));
        user.press("Ctrl+0");
        QVERIFY(!view.isZoomed());
    }

    void copiesWhatItPastes() {
        WindowDriver user;
        const Puzzle example = user.puzzle();
        user.press("Ctrl+C Ctrl+Del");
        QCOMPARE(user.puzzle().board.count(Item::Pawn), 0);
        user.paste(QApplication::clipboard()->text());
        QVERIFY(user.puzzle() == example);
    }

    void asksForTheKindOfABareBoard() {
        WindowDriver user;
        user.expect([](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "Tour");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.paste("N...\n....\n....");
        QVERIFY(user.waitForDialogs());
        QCOMPARE(user.puzzle().kind, "tour");
    }

    void setsUpABoardByKeyboardAlone() {
        WindowDriver user;
        user.expect([](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "4\t");
            QTest::keyClicks(dialog.focusWidget(), "3");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        user.press("Ctrl+N Ctrl+B");
        user.press("K Right W Up N End Up 6 Return Left P Del");
        QCOMPARE(user.rows(), "...P/.N../K#..");
        QVERIFY(user.waitForAnswer());
        QCOMPARE(user.text("headline"), "1 move");
        user.press("Ctrl+3 Down Left Return");
        user.press("Up End Return");
        QVERIFY(user.waitForVerdict());
        QCOMPARE(user.text("attempt badge"), "✓ Full marks");
    }

    void noTwoItemsOfAMenuShareALetter() {
        WindowDriver user;
        QStringList clashes;
        for (const QMenu* menu : user.window().findChildren<QMenu*>()) {
            std::set<QKeySequence> taken;
            for (const QAction* action : menu->actions()) {
                const QKeySequence letter = QKeySequence::mnemonic(action->text());
                if (action->isVisible() && !letter.isEmpty() && !taken.insert(letter).second) {
                    clashes << action->text();
                }
            }
        }
        QCOMPARE(clashes.join(", "), "");
    }

    void screenReadersSeeSquaresAndNamedControls() {
        WindowDriver user;
        user.paste("..P\nN#.");
        QAccessibleInterface* board = QAccessible::queryAccessibleInterface(user.find("board"));
        QCOMPARE(board->childCount(), 6);
        QCOMPARE(board->child(2)->text(QAccessible::Name), "c2, pawn");
        QCOMPARE(board->indexOfChild(board->child(4)), 4);
        user.press("Up Down");
        QCOMPARE(board->focusChild()->text(QAccessible::Name), "a1, knight");

        for (int kind = 0; kind < std::ssize(allKinds()); ++kind) {
            user.choose("kind", kind);
            for (QWidget* widget : user.window().centralWidget()->findChildren<QWidget*>()) {
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy()) {
                    const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                    QVERIFY2(!name.isEmpty(), widget->metaObject()->className());
                }
            }
        }
    }
};

CHESSPLAN_TEST(EditingTest)
#include "editing_test.moc"
