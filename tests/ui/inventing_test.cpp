#include "core/format/reader.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/support/test_registry.hpp"
#include "tests/ui/paint_record.hpp"
#include "tests/ui/window_driver.hpp"
#include "ui/dialogs/step_picker.hpp"
#include "ui/export/worksheet_page.hpp"
#include "ui/render/frame.hpp"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

using namespace chessplan;
using namespace chessplan::test;

class InventingTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    static void pick(QDialog& dialog, std::initializer_list<Step> steps) {
        auto* picker = dialog.findChild<ui::StepPicker*>();
        for (const Step step : steps) {
            const QPoint point = picker->viewport().centre(ui::StepPicker::kMiddle + step).toPoint();
            QTest::mouseClick(picker, Qt::LeftButton, {}, point);
        }
    }
    static void type(QDialog& dialog, const char* control, const QString& text) {
        QTest::keyClicks(dialog.findChild<QWidget*>(control), text);
    }
    static void confirm(QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); }
    static QString wordsOf(const QDialog& dialog) { return dialog.findChild<QLabel*>("words")->text(); }
    static std::string movesOf(WindowDriver& user, char letter) {
        return notationOf(user.puzzle().board.movesOf(inventedItem(letter)));
    }
    static ui::Answer answerOf(const char* kind, const char* rows, Plan plan) {
        Solution solution;
        solution.setPlan(std::move(plan));
        return ui::Answer::of(std::make_shared<const Puzzle>(puzzleOf(kind, rows)), solution);
    }
    static std::vector<PaintRecord::Polygon> arrowsOf(const ui::Answer& answer, const ui::Viewport& view) {
        PaintRecord record({400, 400});
        QPainter painter(&record);
        paintScene(painter, answer.scene(), view, ui::Theme::light());
        std::erase_if(record.polygons, [](const PaintRecord::Polygon& each) { return each.corners.size() != 7; });
        return record.polygons;
    }

private slots:
    void aNewUserPlaysARookAndThenInventsAPiece() {
        WindowDriver user;
        user.press("Ctrl+N");
        user.push("brush rook");
        user.click("a1");
        user.push("brush pawn");
        for (const char* square : {"a5", "a7", "d7", "d2", "g2", "h4"}) {
            user.click(square);
        }
        QVERIFY(user.waitForAnswer());
        QCOMPARE(user.text("headline"), "7 moves");
        user.push("try button");
        user.click("a7");
        QVERIFY(user.session().attempt().moves().empty()); // a5 is in the way
        user.drag("a1", "a5");
        user.press("Up Up Up Up Up Up Up Up Down Return");
        for (const char* square : {"d7", "d2", "g2", "g4", "h4"}) {
            user.click(square);
        }
        QVERIFY(user.waitForVerdict());
        QCOMPARE(user.text("attempt badge"), "✓ Full marks");

        user.choose("kind", 3);
        user.expect([](QDialog& dialog) {
            pick(dialog, {{-3, 1}});
            QCOMPARE(wordsOf(dialog), "The camel (C) leaps 3 squares one way and 1 to the side, over anything.");
            pick(dialog, {{1, 0}, {0, 1}});
            QCOMPARE(wordsOf(dialog), "It slides, and a tour puzzle takes only a piece that leaps.");
            confirm(dialog);
            QVERIFY(dialog.isVisible());
            pick(dialog, {{0, 1}, {0, -1}});
            confirm(dialog);
        });
        user.push("new piece button");
        QVERIFY(user.waitForDialogs() && user.waitForAnswer());
        QCOMPARE(movesOf(user, 'A'), "leaps 0,1 1,3");
        QCOMPARE(user.text("headline"), "63 moves");
        user.press("Esc Space End");
        const Timeline& tour = user.session().shown().timeline();
        QCOMPARE(tour.itemAt(tour.moves().back().to, user.session().playback().step()), inventedItem('A'));
    }

    void anInventedPieceSurvivesEveryEdit() {
        WindowDriver user;
        user.drop(sandbox_.write("own.chessplan", "chessplan 1\npuzzle: capture\n....\n...P\n"));
        user.expect([](QDialog& dialog) {
            type(dialog, "preset", "Wa");
            confirm(dialog);
        });
        user.press("Ctrl+Shift+N W Up Shift+W Ctrl+S");
        QCOMPARE(user.rows(), "W.../#..P");
        const Puzzle saved = user.puzzle();
        QVERIFY(readPuzzle(sandbox_.read("own.chessplan").toStdString()).puzzle == saved);
        QAccessibleInterface* board = QAccessible::queryAccessibleInterface(user.find("board"));
        QCOMPARE(board->child(0)->text(QAccessible::Name), "a2, wazir, selected");
        user.press("Ctrl+C Ctrl+Del");
        const QString copied = QApplication::clipboard()->text();
        user.choose("kind", 2);
        user.paste("K.P");
        QVERIFY(user.find("brush wazir"));
        user.paste(copied);
        QVERIFY(user.puzzle() == saved);

        user.expect([](QDialog& dialog) {
            type(dialog, "letter", "M");
            auto* picker = dialog.findChild<ui::StepPicker*>();
            for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Return, Qt::Key_Space}) {
                QTest::keyClick(picker, key);
            }
            QCOMPARE(QAccessible::queryAccessibleInterface(picker)->child(2 * 9 + 2)->text(QAccessible::Name),
                     "c7, slides on to here");
            confirm(dialog);
        });
        user.push("brush wazir", Qt::RightButton);
        QCOMPARE(user.rows(), "M.../#..P");
        QCOMPARE(movesOf(user, 'M'), "slides 1,1 leaps 0,1");
        user.expect(
            [](QDialog& dialog) { QTest::mouseClick(dialog.findChild<QPushButton*>("remove"), Qt::LeftButton); });
        user.push("brush type-M piece", Qt::RightButton);
        user.click("b1"); // the brush must not be the piece that is gone
        QCOMPARE(user.rows(), "..../#K.P");
        user.press("Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(user.puzzle() == saved);
    }

    void limitsAreExplainedAndLongStepsKept() {
        WindowDriver user;
        QString text = "chessplan 2\npuzzle: capture\n";
        for (const QChar letter : QString("ACDEFGHI")) {
            text += QString("piece %1: leaps 0,1 0,2 0,3 0,4 1,1 2,2 7,40\n").arg(letter);
        }
        user.paste(text + "A.P");
        user.expectMessage("OK");
        user.press("Ctrl+Shift+N");
        QVERIFY(user.lastMessage().startsWith("A puzzle can have at most 8 pieces of its own."));
        user.expect([](QDialog& dialog) {
            pick(dialog, {{1, 2}, {3, 3}});
            QVERIFY(wordsOf(dialog).contains("at most 8 different steps"));
            type(dialog, "notation", " 0,0");
            QVERIFY2(wordsOf(dialog).contains("0,0 goes nowhere"), qPrintable(wordsOf(dialog)));
            pick(dialog, {{0, 2}, {0, 2}});
            confirm(dialog);
        });
        user.push("brush type-A piece", Qt::RightButton);
        QCOMPARE(movesOf(user, 'A'), "leaps 0,1 1,1 1,2 2,2 0,3 0,4 7,40");

        user.window().resize(800, 450);
        QTRY_VERIFY(user.find("brush type-I piece")->visibleRegion().isEmpty());
        QCOMPARE(user.window().height(), 450);
        user.press("Up I");
        QVERIFY(!user.find("brush type-I piece")->visibleRegion().isEmpty());
    }

    void aPlacementTakesThePieceAndAsksAboutWallsOnlyWhenTheyMatter() {
        WindowDriver user;
        user.paste("Q..\n...\n..*");
        user.choose("kind", 4);
        QVERIFY(user.waitForAnswer());
        QCOMPARE(user.text("headline"), "2 queens");
        QVERIFY(!user.find("walls-block")->isVisible());
        user.click("b2");
        QTest::keyClicks(user.find("piece"), "R");
        QVERIFY(user.waitForAnswer());
        QCOMPARE(user.text("headline"), "4 rooks");
        user.window().resize(720, 450);
        QTRY_VERIFY(user.find("piece")->mapTo(&user.window(), QPoint()).x() < 50); // in a row of its own
        QVERIFY(user.window().minimumSizeHint().width() <= 720);
        user.find("walls-block")->setFocus();
        user.press("Space");
        QVERIFY(user.waitForAnswer());
        QCOMPARE(user.text("headline"), "3 rooks");
        user.choose("kind", 1);
        user.click("a1");
        QCOMPARE(user.rows(), ".../.#./R..");
    }

    void aClickMovesTheOnePieceAndDoesNotExchangeIt() {
        WindowDriver user;
        user.paste("chessplan 2\npuzzle: tour\npiece C: leaps 1,3\nC..");
        user.click("b1");
        QCOMPARE(user.rows(), ".C.");
        QTest::keyClicks(user.find("piece"), "Kn");
        user.click("c1");
        QCOMPARE(user.rows(), "..N");
    }

    void generatesWithAnInventedPiece() {
        WindowDriver user;
        user.drop(sandbox_.write("zebra.chessplan", "chessplan 2\npuzzle: tour\npiece Z: leaps 2,3\n...\n"));
        user.expect([](QDialog& dialog) {
            type(dialog, "piece", "Z");
            confirm(dialog);
        });
        user.press("Ctrl+G");
        QTRY_COMPARE_WITH_TIMEOUT(user.session().mode(), ui::Mode::Try, 120'000);
        QCOMPARE(user.puzzle().board.count(inventedItem('Z')), 1);
        QCOMPARE(user.puzzle().board.openCount(), 21);
    }

    void aSlideGlidesAndALeapArcs() {
        for (const char* rows : {"..P/.../.S./.../...", "..P/.../.N./.../..."}) {
            ui::Scene scene = answerOf("capture", rows, {{{1, 2}, {2, 4}}}).scene();
            scene.time = 0.5;
            QPainter painter;
            const ui::Viewport view({3, 5}, {0, 0, 400, 400});
            const ui::Frame frame{painter, scene, view, ui::Theme::light()};
            QCOMPARE(frame.movingPoint() == frame.lineOf({{1, 2}, {2, 4}}).center(), std::string_view(rows)[9] == 'S');
        }
    }

    void slidesOnOneLineRunSideBySideAndShowFromMidway() {
        const ui::Answer answer = answerOf("capture", "P.....R......P", {{{6, 0}, {13, 0}}, {{13, 0}, {0, 0}}});
        ui::Viewport view({14, 1}, {0, 0, 400, 400});
        const std::vector<PaintRecord::Polygon> arrows = arrowsOf(answer, view);
        QCOMPARE(arrows.size(), 2U);
        QVERIFY(std::abs(arrows[0].corners[3].y() - arrows[1].corners[3].y()) > view.cell() / 6);
        view.zoom(100, view.centre({9, 0}));
        QVERIFY(view.visibleSquares(2).right() < 13);
        QCOMPARE(arrowsOf(answer, view).size(), 2U);
    }

    void picturesAndWorksheetsSayHowAnInventedPieceMoves() {
        const std::array answers{answerOf("capture", "S.P", {})};
        for (const bool isWorksheet : {false, true}) {
            PaintRecord record({700, 1000});
            QPainter painter(&record);
            isWorksheet ? void(ui::paintWorksheetPage(painter, {0, 0, 700, 1000}, {.answers = {answers[0]}}, 0, false))
                        : ui::Picture({answers[0]}, {}).paint(painter, 0);
            QString words;
            for (const PaintRecord::Text& each : record.texts) {
                words += each.text + u' ';
            }
            QVERIFY2(words.simplified().contains("The nightrider (S) slides in repeated steps of 2 squares one way"),
                     qPrintable(words));
        }
    }
};

CHESSPLAN_TEST(InventingTest)
#include "inventing_test.moc"
