#include "core/format/reader.hpp"
#include "tests/liar/liar.hpp"
#include "tests/oracles/certificates.hpp"
#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"
#include "ui/dialogs/task_dialog.hpp"
#include "ui/session/proof_check.hpp"

#include <QApplication>
#include <QDirIterator>
#include <QElapsedTimer>
#include <QStatusBar>

using namespace chessplan;
using namespace chessplan::test;

class CheckingTest : public QObject {
    Q_OBJECT

    using Check = ui::LiveSolver::Check;

    Sandbox sandbox_;

    static void paste(WindowDriver& user, const std::string& lie) { user.paste(QString::fromStdString(lyingHop(lie))); }

    /// File → Export Certificate.
    void exportTo(WindowDriver& user, const QString& name, bool bringsMessage = false) {
        user.expectFileDialog(sandbox_.path(name));
        if (bringsMessage) {
            user.expectMessage("OK");
        }
        user.press("Alt+F");
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_C);
    }

    verify::Outcome outcomeOf(WindowDriver& user, const QString& name) {
        return verdictOn(user.puzzle(), sandbox_.read(name).toStdString()).outcome;
    }

    /// As if the check had failed, for the kinds that have no liar.
    static void withdraw(WindowDriver& user) {
        QVERIFY(user.waitForAnswer());
        user.session().solver().retract(ui::withdrawn(user.session().solver().answer(), "it is a test"));
    }

private slots:
    void aProofIsCheckedAfterEachEdit() {
        WindowDriver user;
        paste(user, "true");
        QVERIFY(user.waitForCheck());
        QCOMPARE(user.text("badge"), "✓ Proven and checked");
        user.drag("d2", "c2");
        QVERIFY(user.waitForCheck());
        QCOMPARE(user.text("headline"), "2 moves");
        QCOMPARE(user.text("badge"), "✓ Proven and checked");
        user.click("c2", Qt::RightButton);
        QVERIFY(user.text("badge").isEmpty() && !user.find<QAction>("certificate")->isEnabled());
        paste(user, "detour");
        QVERIFY(user.waitForCheck());
        QCOMPARE(user.text("badge"), "✓ Proven best");
    }

    void theLongerBadgeDoesNotMoveTheBoard() {
        WindowDriver user;
        paste(user, "impossible");
        QVERIFY(user.waitForCheck());
        QCOMPARE(user.text("badge"), "✓ Proven");
        const QPoint corner = user.pointOf({3, 0});
        user.paste("chessplan 1\npuzzle: hop\nK.#*\n..#.\n");
        QVERIFY(user.waitForCheck());
        QCOMPARE(user.text("badge"), "✓ Proven and checked");
        QCoreApplication::processEvents();
        QCOMPARE(user.pointOf({3, 0}).x(), corner.x());
    }

    void aSlowCheckDelaysNothing() {
        QElapsedTimer clock;
        {
            WindowDriver user;
            paste(user, "slow");
            QVERIFY(user.waitForAnswer());
            QCOMPARE(user.text("badge"), "✓ Proven best");
            user.drag("d2", "c2");
            QVERIFY(user.waitForAnswer());
            QCOMPARE(user.text("headline"), "2 moves");
            QCOMPARE(user.session().solver().check(), Check::Running);
            clock.start();
        }
        QVERIFY(clock.elapsed() < 4000);
    }

    void aCheckThatIsCutShortIsNoFailure() {
        const auto puzzle = std::make_shared<const Puzzle>(readPuzzle(lyingHop("true")).puzzle);
        Budget budget;
        const ui::Answer answer = ui::Answer::of(puzzle, solve(*puzzle, budget));
        const std::stop_source stop;
        QVERIFY(ui::checkProof(answer, stop.get_token()).hasPassed);
        stop.request_stop();
        const ui::ProofCheck check = ui::checkProof(answer, stop.get_token());
        QVERIFY(!check.hasPassed && !check.left);
    }

    void aFailedCheckWithdrawsTheProof_data() {
        QTest::addColumn<QString>("plan");
        QTest::newRow("forged") << "5 moves";
        QTest::newRow("damaged") << "3 moves";
        QTest::newRow("throwing") << "3 moves";
    }
    void aFailedCheckWithdrawsTheProof() {
        QFETCH(QString, plan);
        const QString lie = QTest::currentDataTag();
        WindowDriver user;
        paste(user, lie.toStdString());
        QVERIFY(user.waitForCheck());
        QCOMPARE(user.text("headline"), plan);
        QCOMPARE(user.text("badge"), "Unproven");
        QVERIFY(user.text("summary").startsWith("This is a bug in Chessplan: the certificate for “" + plan));
        QVERIFY(!user.find("why button")->isVisible() && !user.find("keep searching")->isVisible());
        QVERIFY(!user.find<QAction>("certificate")->isEnabled());
        QCOMPARE(user.session().subject().answer.solution->status, Status::Unproven);

        user.expectFileDialog(sandbox_.path(lie + ".chessplan"));
        user.push("save refutation button");
        QVERIFY(sandbox_.read(lie + ".chessplan").contains("failed its check"));

        user.push("try button");
        for (const char* square : {"b1", "c1", "d2"}) {
            user.click(square);
        }
        QVERIFY(user.waitForVerdict());
        QCOMPARE(user.text("attempt badge"), "Finished");
        QCOMPARE(user.text("headline"), "3 moves");
        QCOMPARE(user.text("badge"), "Unproven");

        user.paste("K.*");
        QVERIFY(user.waitForCheck());
        QCOMPARE(user.text("badge"), "✓ Proven and checked");
    }

    void everyKindCanBeWithdrawn() {
        WindowDriver user;
        int kinds = 0;
        for (QDirIterator files(":/examples", {"01-*"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
             ++kinds) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            user.paste(file.readAll());
            withdraw(user);
            QCOMPARE(user.text("badge"), "Unproven");
            for (const OverlaySpec& spec : kindOf(user.puzzle()).overlays) {
                user.session().setOverlaySpec(&spec);
                QTRY_VERIFY(!user.session().shown().activeOverlay() || user.session().shown().overlay());
                user.window().repaint();
            }
            if (user.session().canTry()) {
                user.push("try button");
                QVERIFY(user.waitForVerdict());
                user.press("F");
                QVERIFY(user.waitForVerdict());
                QVERIFY2(user.text("attempt badge") == "Finished", qPrintable(file.fileName()));
            }
        }
        QCOMPARE(kinds, std::ssize(allKinds()));
    }

    void aWithdrawnImpossibilityTakesThePlanThatIsFound() {
        WindowDriver user;
        paste(user, "impossible");
        withdraw(user);
        user.push("try button");
        QVERIFY(user.waitForVerdict());
        QCOMPARE(user.text("headline"), "No answer yet");
        user.click("b1");
        QVERIFY(user.waitForVerdict());
        QCOMPARE(user.text("headline"), "3 moves");
    }

    void exportsTheCertificate() {
        WindowDriver user;
        paste(user, "true");
        QVERIFY(user.waitForAnswer());
        exportTo(user, "proof");
        QTRY_VERIFY(user.window().statusBar()->currentMessage().endsWith("proof.json."));
        QCOMPARE(outcomeOf(user, "proof.json"), verify::Outcome::Proven);
    }

    void saysWhatIsWrongWithAnExport() {
        WindowDriver user;
        paste(user, "detour");
        QVERIFY(user.waitForAnswer());
        exportTo(user, "plan.json", true);
        QVERIFY(user.waitForDialogs());
        QVERIFY(user.lastMessage().startsWith("“plan.json” was written, but holds no proof."));
        QCOMPARE(outcomeOf(user, "plan.json"), verify::Outcome::TooLarge);

        QVERIFY(QFile::link("missing/proof.json", sandbox_.path("link.json")));
        exportTo(user, "link.json", true);
        QVERIFY(user.waitForDialogs());
        QVERIFY(user.lastMessage().startsWith("The certificate was not saved."));
    }

    void aCancelledExportWritesNothing() {
        WindowDriver user;
        paste(user, "slow");
        QVERIFY(user.waitForAnswer());
        exportTo(user, "slow.json");
        auto* progress = user.window().findChild<ui::TaskDialog*>();
        QTRY_VERIFY(progress && progress->isVisible());
        QTest::keyClick(progress, Qt::Key_Escape);
        QTRY_VERIFY(!user.window().findChild<ui::TaskDialog*>());
        QVERIFY(!QFile::exists(sandbox_.path("slow.json")));
    }
};

CHESSPLAN_TEST(CheckingTest)
#include "checking_test.moc"
