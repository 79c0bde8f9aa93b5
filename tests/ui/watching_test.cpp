#include "core/format/writer.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDirIterator>
#include <QTableView>

using namespace chessplan;
using namespace chessplan::test;

class WatchingTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    /// Far from proven within any test's time.
    static QString hardPuzzle() {
        Random random(9);
        Puzzle puzzle{.kind = "capture", .board = Board({100, 100})};
        scatter(puzzle.board, Item::King, 4, random);
        scatter(puzzle.board, Item::Knight, 4, random);
        scatter(puzzle.board, Item::Pawn, 900, random);
        return QString::fromStdString(writePuzzle(puzzle));
    }

private slots:
    void aNewUsersFirstMinutes() {
        {
            WindowDriver user;
            user.paste(
                R"({"P......P", "........", "........", "........", "...KK...", "........", "........", "P......P"})");
            QVERIFY(user.waitForAnswer());
            QCOMPARE(user.text("headline"), "20 moves");
            user.press("Space");
            QCOMPARE(user.session().mode(), ui::Mode::Watch);
            QTRY_VERIFY(user.session().playback().time() > 1);
            user.press("+ + + + +");
            QTRY_COMPARE(user.text("counter"), "20 / 20");

            user.push("brush knight");
            user.click("b6");
            QCOMPARE(user.session().playback().time(), 0);
            QVERIFY(user.waitForAnswer());
            QVERIFY(user.text("headline") != "20 moves");
            user.press("Ctrl+Z");
            QVERIFY(user.waitForAnswer());
            QCOMPARE(user.text("headline"), "20 moves");
            user.press("Ctrl+Y - - - - -");

            user.expectFileDialog(sandbox_.path("mine"));
            user.press("Ctrl+S");
            QVERIFY(!user.window().isWindowModified());
            QVERIFY(user.window().close());
        }
        WindowDriver user;
        user.expectFileDialog(sandbox_.path("mine.chessplan"));
        user.press("Ctrl+O");
        QCOMPARE(user.rows(), "P......P/......../.N....../......../...KK.../......../......../P......P");
    }

    void stepsScrubsAndFollowsTheMoveList() {
        WindowDriver user;
        user.paste("K...P");
        QVERIFY(user.waitForAnswer());
        user.press("Right Right Right Left");
        QCOMPARE(user.text("counter"), "2 / 4");
        auto* list = user.window().findChild<QTableView*>();
        QCOMPARE(list->currentIndex().data().toString(), "Kb1–c1");
        user.push("to end button");
        QCOMPARE(list->currentIndex().data().toString(), "Kd1×e1");
        user.push("scrubber");
        QCOMPARE(user.session().playback().time(), 2);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(2, 1)).center());
        QCOMPARE(user.text("counter"), "3 / 4");
        user.press("Ctrl+M");
        QCOMPARE(QApplication::clipboard()->text(), "a1-b1 b1-c1 c1-d1 d1xe1");
    }

    void anEditInMidSolveNeverShowsTheOldAnswer() {
        WindowDriver user;
        user.paste(hardPuzzle());
        QTRY_VERIFY_WITH_TIMEOUT(user.text("summary").contains("needed"), 60'000);
        QVERIFY(user.session().solver().isSolving());
        user.press("Ctrl+Del");
        bool wasStale = false;
        connect(&user.session(), &ui::Session::changed, &user.window(),
                [&] { wasStale = wasStale || user.session().shown().timeline().length() > 1; });
        QCOMPARE(user.text("counter"), "0 / 0");
        user.press("K Up P");
        QVERIFY(user.waitForAnswer());
        QCOMPARE(user.text("headline"), "1 move");
        QVERIFY(!wasStale);
    }

    void stopKeepsTheBestPlanAndPlaybackIsLeftAlone() {
        WindowDriver user;
        user.paste(hardPuzzle());
        user.press("Space");
        QTRY_VERIFY_WITH_TIMEOUT(user.session().playback().isPlaying(), 60'000);
        const auto watched = user.session().shown().answer().timeline;
        QTRY_VERIFY(user.find("stop")->isVisible());
        user.push("stop");
        QVERIFY(user.waitForAnswer());
        QCOMPARE(user.text("badge"), "Unproven");
        QVERIFY(user.session().playback().isPlaying());
        QCOMPARE(user.session().shown().answer().timeline, watched);

        const std::optional<std::int64_t> kept = user.session().solver().answer().solution->count();
        user.push("keep searching");
        QVERIFY(user.session().solver().isSolving());
        user.press("Ctrl+.");
        QVERIFY(user.waitForAnswer());
        QVERIFY(kept && user.session().solver().answer().solution->count() <= kept);
        user.press("F5"); // and the window is destroyed in mid-solve
    }

    void whyLightsTheSquaresOfTheProof() {
        WindowDriver user;
        user.paste("K#P");
        QVERIFY(user.waitForAnswer());
        QCOMPARE(user.text("headline"), "Impossible");
        QVERIFY(user.text("summary").contains("c1"));
        user.push("why button");
        QTRY_VERIFY(!user.text("argument").isEmpty());
        QVERIFY(std::ranges::count(sceneOf(user.session()).overlay->lit.evidence(), Square{2, 0}) == 1);
    }

    void everyExampleIsProvenAndEveryOverlayIsDrawn() {
        WindowDriver user;
        int examples = 0;
        for (QDirIterator files(":/examples", QDir::Files, QDirIterator::Subdirectories); files.hasNext(); ++examples) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            user.paste(file.readAll());
            QVERIFY(user.waitForCheck());
            QVERIFY2(user.text("badge").startsWith("✓") && !user.puzzle().title.empty(), qPrintable(file.fileName()));
            for (int row = 1; row <= std::ssize(kindOf(user.puzzle()).overlays); ++row) {
                user.choose("overlay", row);
                QTRY_VERIFY(user.session().shown().overlay());
                QVERIFY(!user.session().shown().overlay()->caption.empty());
                QVERIFY(user.find(user.session().shows(OverlaySpec::Role::Proof) ? "argument" : "legend")->isVisible());
                user.window().repaint();
            }
        }
        QVERIFY(examples >= 3 * std::ssize(allKinds()));
    }
};

CHESSPLAN_TEST(WatchingTest)
#include "watching_test.moc"
