#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QSpinBox>

using namespace chessplan;
using namespace chessplan::test;

class TryingTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;
    static constexpr const char* kTwoKings = "P...P\n.....\nK...K";

    static void begin(WindowDriver& user, const QString& puzzle) {
        user.paste(puzzle);
        user.push("try button");
        QVERIFY(user.waitForVerdict());
    }

    /// "a1-a2 e1-e2", by two clicks each.
    static void play(WindowDriver& user, const QString& moves) {
        for (const QString& square : moves.split(QRegularExpression("[ -]"))) {
            user.click(square.toStdString());
        }
        QVERIFY(user.waitForVerdict());
    }

private slots:
    void anyOptimalOrderEarnsFullMarks_data() {
        QTest::addColumn<QString>("moves");
        QTest::newRow("left first") << "a1-a2 a2-a3 e1-e2 e2-e3";
        QTest::newRow("in turns, by other squares") << "e1-d2 a1-b2 d2-e3 b2-a3";
    }
    void anyOptimalOrderEarnsFullMarks() {
        QFETCH(QString, moves);
        WindowDriver user;
        begin(user, kTwoKings);
        QCOMPARE(user.text("headline"), "");
        QCOMPARE(sceneOf(user.session()).timeline->length(), 0);
        QVERIFY(user.text("attempt message").startsWith("Par is 4 moves."));
        play(user, moves);
        QCOMPARE(user.text("attempt headline"), "4 moves");
        QCOMPARE(user.text("attempt badge"), "✓ Full marks");
        QCOMPARE(user.rows(), "P...P/...../K...K");
    }

    void aDetourIsPointedOut() {
        WindowDriver user;
        begin(user, kTwoKings);
        user.drag("a1", "a2");
        QVERIFY(user.waitForVerdict());
        QCOMPARE(user.text("attempt badge"), "On track");
        user.drag("e1", "d1");
        QVERIFY(user.waitForVerdict());
        QCOMPARE(user.text("attempt badge"), "Off track");
        user.push("finish button");
        QTRY_VERIFY(user.text("attempt message").contains("The first wasted move was 2, Ke1–d1."));
        QCOMPARE(user.text("attempt headline"), "5 moves");
        QCOMPARE(sceneOf(user.session()).marks.mistake, (Move{{4, 0}, {3, 0}}));

        user.press("Backspace Backspace Backspace Backspace");
        QVERIFY(user.waitForVerdict());
        QCOMPARE(user.text("attempt badge"), "On track");
        user.push("restart button");
        QCOMPARE(user.text("attempt headline"), "0 moves");
    }

    void hintsLeadToPar_data() {
        QTest::addColumn<QString>("puzzle");
        QTest::newRow("capture") << "P..#P\n.N...\nK..P.";
        QTest::newRow("hop") << "N...\n.*..\n....\n....";
        QTest::newRow("swap") << "N.N\n...\nn.n";
        QTest::newRow("tour with no start") << "chessplan 1\npuzzle: tour\nsize: 4x3";
        QTest::newRow("placement") << "chessplan 1\npuzzle: placement\nsize: 3x3";
    }
    void hintsLeadToPar() {
        QFETCH(QString, puzzle);
        WindowDriver user;
        begin(user, puzzle);
        for (int turn = 0; turn < 20 && !user.session().attempt().isComplete(); ++turn) {
            user.press("H");
            QTRY_VERIFY(sceneOf(user.session()).marks.hint);
            const Move hint = *sceneOf(user.session()).marks.hint;
            user.drag(user.pointOf(hint.from), user.pointOf(hint.to));
        }
        QVERIFY(user.waitForVerdict());
        QCOMPARE(user.text("attempt badge"), "✓ With a hint");
    }

    void neitherUndoNorAChangeOfModeLosesTheAttempt() {
        WindowDriver user;
        begin(user, kTwoKings);
        play(user, "a1-a2 a2-a3");
        user.press("Ctrl+Z");
        QCOMPARE(user.text("attempt headline"), "1 move");
        user.press("Ctrl+2 1 Ctrl+3");
        QCOMPARE(user.text("attempt headline"), "1 move");
        user.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(user.session().mode(), ui::Mode::Try);
    }

    void anUnprovenPlanGivesItsHintAtOnce() {
        WindowDriver user;
        user.paste("NNNNNNNN\nNNNNNNNN\nNNNNNNNN\n........\n........\nnnnnnnnn\nnnnnnnnn\nnnnnnnnn");
        QTRY_VERIFY_WITH_TIMEOUT(user.session().solver().answer().solution->count(), 60'000);
        user.press("Ctrl+. Ctrl+3 H");
        QVERIFY(user.text("attempt message").contains("Unproven hint"));
    }

    void anIllegalMoveIsRefusedWithItsCause() {
        WindowDriver user;
        begin(user, "K#P\n...");
        QString said;
        connect(&user.session(), &ui::Session::said, &user.window(), [&](const QString& text) { said = text; });
        user.click("b2");
        QCOMPARE(said, "Not allowed: b2 is a wall.");
        QCOMPARE(user.text("attempt headline"), "0 moves");
    }

    void warnsOnceATourCannotBeFinished() {
        WindowDriver user;
        begin(user, "chessplan 1\npuzzle: tour\nsize: 5x5\nknights: a1");
        play(user, "b3 d2 c4 a3");
        play(user, "c2 e1 d3 b2");
        QCOMPARE(user.text("attempt badge"), "Dead end");
    }

    void placementMarksAttacksAndTakesKnightsOff() {
        WindowDriver user;
        begin(user, "chessplan 1\npuzzle: placement\nsize: 3x3");
        play(user, "a1 b3 b1");
        QCOMPARE(user.text("attempt headline"), "2 knights");
        QCOMPARE(user.text("attempt badge"), "Off track");
        play(user, "b1");
        QCOMPARE(user.text("attempt badge"), "On track");
        const auto isShaded = [&](int index) {
            return user.session().shown().overlay() && user.session().shown().overlay()->shades.at(index) >= 0;
        };
        QTRY_VERIFY(isShaded(7) && !isShaded(6));
    }

    void playsEitherSideOfTheGame() {
        WindowDriver user;
        begin(user, "chessplan 1\npuzzle: game\nsize: 8x8\nknights: h2");
        const bool firstWins = std::get<Winner>(user.session().attempt().best().value) == Winner::First;
        for (const int side : {0, 1}) {
            user.choose("side", side);
            QVERIFY(user.waitForVerdict() && !user.find("take back button")->isEnabled());
            for (int turn = 0; turn < 20 && user.waitForVerdict() && !user.session().attempt().isComplete(); ++turn) {
                user.click(nameOf(user.session().attempt().verdict()->rest.moves.at(0).to));
            }
            QCOMPARE(user.text("attempt badge"), firstWins == (side == 0) ? "✓ You win" : "You lose");
        }
    }

    void anAttemptIsSavedAsThePlan() {
        WindowDriver user;
        begin(user, kTwoKings);
        play(user, "a1-a2 a2-a3");
        user.push("keep attempt button");
        user.expectFileDialog(sandbox_.path("tried.chessplan"));
        user.press("Ctrl+S");
        QVERIFY(sandbox_.read("tried.chessplan").contains("plan: a1-a2 a2xa3"));
        user.press("R");
        user.push("load plan button");
        QCOMPARE(user.text("attempt headline"), "2 moves");
    }

    void aRandomPuzzleGoesStraightToTrying() {
        WindowDriver user;
        user.expect([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("seed")->setValue(42);
            QCOMPARE(dialog.findChild<QAbstractButton*>("unique")->text(), "&Only one order of captures");
            QTest::keyClick(dialog.findChild<QComboBox*>("difficulty"), Qt::Key_Down);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.press("Ctrl+G");
        QTRY_COMPARE_WITH_TIMEOUT(user.session().mode(), ui::Mode::Try, 30'000);
        QCOMPARE(user.puzzle().title, "Random capture 42");
        QCOMPARE(user.puzzle().board.count(Item::Wall), 4);
    }
};

CHESSPLAN_TEST(TryingTest)
#include "trying_test.moc"
