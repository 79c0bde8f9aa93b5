#include "tests/support/shell_job.hpp"
#include "tests/support/test_registry.hpp"

#include <QTemporaryDir>

using namespace chessplan::test;

class CollectionsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// The lines printed, and then the exit status.
    QStringList run(const QString& line) const {
        ShellJob job(CHESSPLAN_BIN_DIR "/chessplan-cli", line, folder_.path());
        const int status = job.finish();
        return job.output().split(u'\n', Qt::SkipEmptyParts) << QString::number(status);
    }
    void write(const char* name, const QByteArrayList& puzzles) const {
        QFile file(folder_.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("chessplan 2\n" + puzzles.join("\nchessplan 2\n") + '\n');
    }

private slots:
    void initTestCase() {
        write("mixed", {"K.P", "K.P\n?", "puzzle: hop\nN..", "title: Walled\nK#P"});
        write("lesson", {"title: Step\nK.P", "title: Walled\nK#P"});
        write("ann", {"pupil-name: Ann\npupil-answer: impossible\nK#P", "plan: a1-b1 b1-c1\npupil-help: hint\nK.P"});
        write("bob", {"pupil-name: =1+\"1\"\nplan: a1-c1\nK.P", "plan: a1-b1\nKP"});
    }

    void solveGivesEachItsIndex() {
        const QStringList lines = run("\"$0\" solve mixed --json 2>/dev/null");
        QCOMPARE(lines.size(), 5);
        QVERIFY(lines[0].startsWith("{\"index\":1,\"puzzle\":\"capture\",\"status\":\"solved\",\"value\":2"));
        QVERIFY(lines[1].startsWith("{\"index\":2,\"line\":5,\"error\":"));
        QVERIFY(lines[2].startsWith("{\"index\":3,\"line\":8,\"error\":"));
        QVERIFY(lines[3].startsWith("{\"index\":4,\"puzzle\":\"capture\",\"status\":\"impossible\""));
        QCOMPARE(lines[4], "2");
        QVERIFY(run("\"$0\" solve mixed").contains("== 4. Walled"));
        QVERIFY(!run("\"$0\" solve - --json <<<K.P")[0].contains("index"));
    }

    void convertKeepsWhatItCannotRead() {
        QCOMPARE(run("\"$0\" convert mixed 2>/dev/null | grep -cx '?'")[0], "1");
        QVERIFY(run("\"$0\" count lesson")[0].contains("2 puzzles, where one is needed"));
    }

    void aClassIsMarkedByReplaying() {
        const QStringList table = run("\"$0\" review ann bob --lesson lesson");
        QCOMPARE(table.first(4),
                 (QStringList{"bob:7: warning: this puzzle is not in the lesson, and earns no marks",
                              "  1  2  total  pupil", "  2  3    5/6  Ann", "  !  -    0/6  =1+\"1\""}));
        QCOMPARE(table.last(), "0");
        QCOMPARE(run("\"$0\" review ann bob --lesson lesson --csv 2>/dev/null | tr -d '\\r'"),
                 (QStringList{"pupil,file,\"1. Step\",\"2. Walled\",total", "\"Ann\",\"ann\",2,3,5",
                              "\"'=1+\"\"1\"\"\",\"bob\",illegal,untried,0", "0"}));
        QVERIFY(run("\"$0\" review - --json <ann")[1].endsWith(
            "\"index\":2,\"pupil\":\"Ann\",\"mark\":\"right\",\"stars\":2,\"legal\":true,\"complete\":true,\"length\":"
            "2,\"best\":2,\"first_wasted\":null}"));
    }

    void aMissingFileCostsOnlyItsRow() {
        const QStringList lines = run("\"$0\" review nobody ann");
        QVERIFY(lines[0].startsWith("nobody:1: ") && lines[2].endsWith("5/6  Ann"));
        QCOMPARE(lines.last(), "2");
    }
};

CHESSPLAN_TEST(CollectionsTest)
#include "collections_test.moc"
