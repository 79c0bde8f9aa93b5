#include "core/format/reader.hpp"
#include "tests/liar/liar.hpp"
#include "tests/support/test_registry.hpp"
#include "tests/ui/window_driver.hpp"

#include <QProcess>

using namespace chessplan;
using namespace chessplan::test;

class RefutingTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;
    static constexpr const char* kShortest = "a2-b2 b2-c2 c2-d2";

    static void paste(WindowDriver& user, const std::string& lie, const std::string& plan = "") {
        user.paste(QString::fromStdString(lyingHop(lie, plan)));
    }

    static void begin(WindowDriver& user, const std::string& lie) {
        paste(user, lie);
        user.push("try button");
        QVERIFY(user.waitForVerdict());
    }

    /// The king stays in hand, so a click makes a move.
    static void walk(WindowDriver& user, const QString& squares) {
        for (const QString& square : squares.split(u' ')) {
            user.click(square.toStdString());
        }
    }

    static void checkRefuted(WindowDriver& user, const QString& proof) {
        QCOMPARE(user.text("headline"), "3 moves");
        QCOMPARE(user.text("badge"), "Unproven");
        QVERIFY2(user.text("summary").startsWith("This is a bug in Chessplan") && user.text("summary").endsWith(proof),
                 qPrintable(user.text("summary")));
        QCOMPARE(user.text("details"), "");
        QVERIFY(user.find("save refutation button")->isVisible());
        QVERIFY(!user.find("why button")->isVisible() && !user.find("keep searching")->isVisible());
    }

    Plan savedPlan(WindowDriver& user, const QString& name) {
        user.expectFileDialog(sandbox_.path(name));
        user.push("save refutation button");
        return readPuzzle(sandbox_.read(name).toStdString(), {}).puzzle.plan;
    }

private slots:
    void aPlanRefutesWhetherStoredOrPlayed_data() {
        QTest::addColumn<QString>("proof");
        QTest::newRow("detour") << "no plan has fewer than 5.";
        QTest::newRow("bound") << "no plan has fewer than 4.";
        QTest::newRow("impossible") << "no plan exists.";
    }
    void aPlanRefutesWhetherStoredOrPlayed() {
        QFETCH(QString, proof);
        const std::string lie = QTest::currentDataTag();
        WindowDriver user;
        paste(user, lie, kShortest);
        QVERIFY(user.waitForAnswer());
        checkRefuted(user, proof);

        user.paste("K.P");
        QVERIFY(user.waitForCheck());
        QCOMPARE(user.text("badge"), "✓ Proven and checked");
        QVERIFY(!user.find("save refutation button")->isVisible());

        begin(user, lie);
        walk(user, "b1 c1 d2");
        QVERIFY(user.waitForVerdict());
        checkRefuted(user, proof);
        QCOMPARE(user.text("attempt badge"), "Finished");
        QVERIFY(user.text("attempt message").startsWith("The best known so far is 3 moves."));
        QCOMPARE(savedPlan(user, QString::fromStdString(lie + ".chessplan")).size(), 3U);
        QVERIFY(user.puzzle().plan.empty());

        user.push("keep attempt button");
        user.press("R H");
        QVERIFY(user.waitForVerdict());
        QVERIFY(user.text("attempt message").contains("Unproven hint"));
        user.press("F");
        QCOMPARE(user.text("attempt headline"), "3 moves");
        user.press("Ctrl+2 F5");
        checkRefuted(user, proof);
    }

    void aPlanThatArrivesLaterReplacesWhatIsWatched() {
        WindowDriver user;
        paste(user, "detour");
        QVERIFY(user.waitForAnswer());
        QCOMPARE(user.text("badge"), "✓ Proven best");
        user.choose("overlay", 3);
        user.press("Right");
        QVERIFY(user.session().subject().overlay);
        paste(user, "detour", kShortest);
        checkRefuted(user, "fewer than 5.");
        const ui::Subject exported = user.session().subject();
        QVERIFY(exported.answer.solution->status == Status::Unproven && !exported.overlay);
        QCOMPARE(exported.answer.timeline->length(), 3);
    }

    void anAttemptRefutesAProofThatComesAfterIt() {
        WindowDriver user;
        paste(user, "late");
        user.push("try button");
        walk(user, "b1 c1 d2");
        user.press("R Ctrl+2");
        QCOMPARE(user.text("headline"), "Solving…");
        user.press("Ctrl+.");
        QVERIFY(user.waitForAnswer());
        checkRefuted(user, "fewer than 5.");
    }

    void theJudgesOwnWayOnRefutes() {
        WindowDriver user;
        begin(user, "detour");
        walk(user, "b1");
        user.press("F");
        QTRY_COMPARE(user.text("attempt headline"), "3 moves");
        checkRefuted(user, "fewer than 5.");
    }

    void aFinishedAttemptRefutesAnEarlierVerdict_data() {
        QTest::addColumn<QString>("badge");
        QTest::addColumn<QString>("proof");
        QTest::newRow("dead end") << "Dead end"
                                  << "up to move 1 exists.";
        QTest::newRow("long way") << "Off track"
                                  << "up to move 1 has fewer than 6.";
    }
    void aFinishedAttemptRefutesAnEarlierVerdict() {
        QFETCH(QString, badge);
        QFETCH(QString, proof);
        WindowDriver user;
        begin(user, QTest::currentDataTag());
        walk(user, "a1");
        QVERIFY(user.waitForVerdict());
        QCOMPARE(user.text("attempt badge"), badge);
        walk(user, "b1 c1 d2");
        QVERIFY(user.waitForVerdict());
        checkRefuted(user, proof);
        QCOMPARE(savedPlan(user, badge + ".chessplan").size(), 4U);
        user.press("Backspace Backspace Backspace");
        QVERIFY(user.waitForVerdict());
        QCOMPARE(user.text("attempt badge"), "Not sure");
    }

    void exportsAndWorksheetsExitWith70() {
        const QString file = sandbox_.write("lie.chessplan", QByteArray::fromStdString(lyingHop("detour", kShortest)));
        for (const auto& [flag, name] : {std::pair{"--export", "lie.svg"}, {"--worksheet", "lie.pdf"}}) {
            QProcess process;
            process.start(CHESSPLAN_LIARS_DIR "/lying-chessplan", {file, flag, sandbox_.path(name)});
            QVERIFY(process.waitForFinished(-1));
            QCOMPARE(process.exitCode(), 70);
            QVERIFY(process.readAllStandardError().contains("This is a bug in Chessplan"));
        }
        QVERIFY(sandbox_.read("lie.svg").contains("3 moves (unproven)"));
        QVERIFY(!QFile::exists(sandbox_.path("lie.pdf")));
    }
};

CHESSPLAN_TEST(RefutingTest)
#include "refuting_test.moc"
