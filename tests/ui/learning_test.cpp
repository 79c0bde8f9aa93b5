#include "tests/support/shell_job.hpp"
#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>

using namespace chessplan;
using namespace chessplan::test;

class LearningTest : public QObject {
    Q_OBJECT

    static void open(WindowDriver& user, const Sandbox& sandbox, const QByteArrayList& puzzles) {
        user.drop(sandbox.write("lesson.chessplan", "chessplan 2\nopen-as: pupil\n" + puzzles.join("\nchessplan 2\n")));
        QTRY_VERIFY(user.window().pupilView());
        QVERIFY(user.waitForAnswer());
    }
    static void play(WindowDriver& user, const QString& squares) {
        for (const QString& square : squares.split(u' ')) {
            user.click(square.toStdString());
        }
    }
    static QString listedStars(WindowDriver& user) {
        QStringList all;
        const QAbstractItemModel& model = *user.find<QListView>("puzzles")->model();
        for (int row = 0; row < model.rowCount(); ++row) {
            all << model.index(row, 0).data().toString().section(u'\n', 1);
        }
        return all.join(u',');
    }

private slots:
    void aLessonIsBuiltPlayedAndFoundAgain() {
        const Sandbox sandbox;
        const QString path = sandbox.path("class.chessplan");
        {
            WindowDriver user;
            user.paste("K.P");
            user.press("Ctrl+D");
            user.push("brush wall");
            user.click("b1");
            user.press("Ctrl+T");
            user.paste("K..P");
            user.find<QAction>("for pupils")->trigger();
            user.expectFileDialog(path);
            user.press("Ctrl+S Ctrl+4");
            QVERIFY(user.waitForAnswer());
            play(user, "b1 c1");
            QTRY_COMPARE(user.text("stars"), "★★★");
            user.push("next button");
            QVERIFY(user.waitForAnswer());
            user.push("hint button");
            user.push("impossible button");
            QCOMPARE(user.text("stars"), "★★☆");
            user.push("next button");
            play(user, "b1");
            // It is on the disk before any clean exit.
            QTRY_VERIFY(sandbox.read(".data/chessplan/chessplan/progress/class.chessplan").contains("plan: a1-b1\n"));
            user.find<QAction>("leave lesson")->trigger();
            QTRY_VERIFY(!user.window().pupilView());
            QTRY_VERIFY(user.find("why button")->isVisible());
            user.press("Ctrl+PgUp Ctrl+PgUp Ctrl+T"); // the teacher reorders, and adds one
            user.paste("R.P");
            user.press("Ctrl+S");
        }
        WindowDriver user;
        user.drop(path);
        QTRY_VERIFY(user.window().pupilView());
        QTRY_COMPARE(listedStars(user), ",,★★★,★★☆");
        QCOMPARE(user.text("total"), "★ 5 of 12");
        QCOMPARE(user.session().attempt().moves().size(), 1U);

        user.expect([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("pupil"), "Ann");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.expectFileDialog(sandbox.path("ann.chessplan"));
        user.press("Ctrl+S");
        ShellJob review(CHESSPLAN_BIN_DIR "/chessplan-cli", "\"$0\" review ann.chessplan", sandbox.path({}));
        QCOMPARE(review.finish(), 0);
        QVERIFY2(review.output().contains("  .  -  3  2     5/12  Ann"), qPrintable(review.output()));
    }

    void nothingShowsTheAnswerOrEdits() {
        const Sandbox sandbox;
        WindowDriver user;
        open(user, sandbox,
             {"task: Look.\n// It takes 17.\nplan: a1-b1\nK................P", "puzzle: game\n...\n..N"});
        QCOMPARE(user.text("lesson task"), "Look. Capture every pawn in the fewest moves.");
        QVERIFY(user.text("lesson rules").startsWith("The king steps to any square next to it"));
        user.press("F V Ctrl+1 Ctrl+2 Ctrl+H Ctrl+L ? Space End Ctrl+R Ctrl+D Ctrl+V Up P Del Esc");
        for (const QLabel* label : user.window().findChildren<QLabel*>()) {
            QVERIFY2(!label->isVisible() || !label->text().contains("17"), qPrintable(label->text()));
        }
        QCOMPARE(sceneOf(user.session()).timeline->length(), 0);
        QCOMPARE(user.window().pupilView()->lesson().help(), Help::None);
        QVERIFY(!user.session().document().isModified() && !user.window().session().document().isModified());
        user.press("PgDown");
        QVERIFY(user.waitForAnswer());
        QVERIFY(!user.session().shown().activeOverlay());
    }

    void hintsComeInStepsAndHelpStaysTaken() {
        const Sandbox sandbox;
        WindowDriver user;
        open(user, sandbox, {"K...K.P", "K.P.", "K.P.."});
        user.press("H");
        QCOMPARE(user.text("lesson message"), "Move the king on e1.");
        QVERIFY(sceneOf(user.session()).marks.hint->isPlacing());
        user.press("H");
        QCOMPARE(user.text("lesson message"), "Try e1–f1.");
        play(user, "e1 d1");
        user.press("R");
        play(user, "e1 f1 g1");
        QCOMPARE(user.text("stars"), "★★☆");

        user.press("N");
        QVERIFY(user.waitForAnswer());
        user.push("show me button");
        QCOMPARE(user.text("headline"), "2 moves");
        user.push("restart button");
        play(user, "b1 c1");
        QCOMPARE(user.text("stars"), "☆☆☆");

        user.press("N");
        QVERIFY(user.waitForAnswer());
        play(user, "b1 a1 b1 c1");
        QCOMPARE(user.text("stars"), "★★☆");
        user.press("R");
        play(user, "b1 c1");
        user.push("why button");
        QTRY_VERIFY(user.text("argument").contains("as good as can be"));
        user.press("R");
        play(user, "b1");
        QTRY_COMPARE(listedStars(user), "★★☆,☆☆☆,★★★");
    }

    void claimsAreMarked() {
        const Sandbox sandbox;
        WindowDriver user;
        open(user, sandbox,
             {"K.P", "puzzle: game\n...\n..N", "puzzle: game\nN..", "puzzle: survival\nmoves: 1\n...\n..N", "?"});
        QVERIFY(user.text("notice").contains("Left out"));
        user.push("impossible button");
        QCOMPARE(user.text("lesson message"), "It can be done. Keep trying.");
        play(user, "b1 c1");
        for (const char* button : {"second wins button", "second wins button"}) {
            user.press("PgDown");
            QVERIFY(user.waitForAnswer());
            user.push(button);
            QVERIFY(!user.find("first wins button")->isVisible());
        }
        user.press("PgDown");
        QVERIFY(user.waitForAnswer());
        for (const auto& [text, reply] : {std::pair("some", "Write a fraction"), {"12.5%", "Right: "}}) {
            user.push("chance");
            user.press("Ctrl+A");
            QTest::keyClicks(QApplication::focusWidget(), text);
            user.press("Return");
            QVERIFY2(user.text("lesson message").startsWith(reply), qPrintable(user.text("lesson message")));
        }
        QTRY_COMPARE(listedStars(user), "★★☆,✗,★★★,★★★");
    }

    void aDoubleClickOnNextSpoilsNothing() {
        const Sandbox sandbox;
        WindowDriver user;
        open(user, sandbox, {"K.P", "K.P."});
        play(user, "b1 a1 b1 c1");
        QCoreApplication::processEvents();
        const QWidget* next = user.find("next button");
        QTest::mouseDClick(user.window().windowHandle(), Qt::LeftButton, {},
                           next->mapTo(&user.window(), next->rect().center()));
        QCOMPARE(user.rows(), "K.P.");
        QCOMPARE(user.window().pupilView()->lesson().help(), Help::None);
    }

    void hintsForEveryMoveEarnNothing() {
        const Sandbox sandbox;
        WindowDriver user;
        open(user, sandbox, {"K.P"});
        for (const char* square : {"b1", "c1"}) {
            QVERIFY(user.waitForVerdict());
            user.press("H");
            user.click(square);
        }
        QCOMPARE(user.text("stars"), "☆☆☆");
    }

    void twoWindowsKeepEachOthersWork() {
        const Sandbox sandbox;
        const Collection puzzles = puzzlesOf(readCollection("chessplan 2\nK.P\nchessplan 2\nK#P\n"));
        {
            ui::Lesson one("shared", puzzles);
            ui::Lesson(QStringLiteral("shared"), {puzzles[1]}).makeClaim(kClaimImpossible);
            one.makeClaim(kClaimImpossible);
        }
        ui::Lesson again("shared", puzzles);
        QCOMPARE(again.session().document().index(), 0); // the wrong answer is not done with
        QTRY_COMPARE(again.markOf(0).result, Mark::Result::Wrong);
        QTRY_COMPARE(again.markOf(1).stars, 3);
    }

    void damagedProgressIsSetAside() {
        const Sandbox sandbox;
        const QString path = ".data/chessplan/chessplan/progress/lesson.chessplan";
        QVERIFY(QDir().mkpath(QFileInfo(sandbox.path(path)).path()));
        sandbox.write(path, "?!");
        WindowDriver user;
        open(user, sandbox, {"K.P"});
        QVERIFY(user.text("notice").contains("cannot be read"));
        QCOMPARE(sandbox.read(path + ".damaged"), "?!");
    }

    void aRemoteIsEnoughOnAProjector() {
        const Sandbox sandbox;
        WindowDriver user;
        open(user, sandbox, {"K.P", "R.P"});
        user.press("F11 PgDown PgUp F11");
        QCOMPARE(user.window().pupilView()->lesson().help(), Help::None);
        user.press("F5");
        QTRY_VERIFY(user.window().isFullScreen() && !user.find("puzzles")->isVisible());
        QVERIFY(user.find("lesson task")->font().pointSizeF() > QApplication::font().pointSizeF());
        user.press("PgDown PgDown PgDown");
        QCOMPARE(user.text("counter"), "2 / 2");
        user.press("PgDown");
        QTRY_VERIFY(!user.text("argument").isEmpty());
        user.press("PgDown PgDown");
        QCOMPARE(user.rows(), "R.P");
        QCOMPARE(user.text("headline"), "");
        user.press("PgUp Esc");
        QCOMPARE(user.rows(), "K.P");
        QTRY_VERIFY(!user.window().isFullScreen() && user.find("puzzles")->isVisible());
    }

    void everyShippedLessonCanBePlayedToFullMarks() {
        const Sandbox sandbox;
        WindowDriver user;
        const QList<QAction*> lessons = user.window().findChildren<QAction*>("lesson");
        QVERIFY(lessons.size() >= 6);
        for (QAction* lesson : lessons) {
            lesson->trigger();
            const int count = user.session().document().count();
            for (int index = 0; index < count; ++index, user.press("PgDown")) {
                QVERIFY(user.waitForAnswer());
                const Solution best = *user.session().solver().answer().solution;
                if (const auto* winner = std::get_if<Winner>(&best.value)) {
                    user.press(*winner == Winner::First ? "1" : "2");
                } else if (best.fraction) {
                    QTest::keyClicks(user.find("chance"), QString::fromStdString(*best.fraction));
                    user.push("check chance");
                } else if (!best.count()) {
                    user.press("I");
                }
                for (const Move move : best.count() ? best.moves : Plan()) {
                    move.isPlacing() ? user.click(nameOf(move.to)) : user.drag(nameOf(move.from), nameOf(move.to));
                }
                QVERIFY2(user.text("stars") == "★★★" && !user.text("lesson point").isEmpty(),
                         user.puzzle().title.c_str());
            }
            QCOMPARE(user.text("total"), QStringLiteral("★ %1 of %1").arg(3 * count));
        }
    }
};

CHESSPLAN_TEST(LearningTest)
#include "learning_test.moc"
