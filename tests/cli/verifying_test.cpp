// `solve --certificate` and `chessplan-verify`, as a shell's user meets them.
#include "core/platform/files.hpp"
#include "tests/liar/liar.hpp"
#include "tests/support/shell_job.hpp"
#include "tests/support/test_registry.hpp"

#include <QTemporaryDir>
#include <csignal>

using namespace chessplan;
using namespace chessplan::test;

class VerifyingTest : public QObject {
    Q_OBJECT

    static constexpr const char* kHop = "K..*\n....\n";

    QTemporaryDir scratch_;

    static QString withNames(const QString& line) {
        return "cli='" CHESSPLAN_BIN_DIR "/chessplan-cli' verify='" CHESSPLAN_BIN_DIR "/chessplan-verify' "
               "liar='" CHESSPLAN_LIARS_DIR "/lying-chessplan-cli'; " +
               line;
    }

    static void add(const char* line, int status, const char* said) {
        QTest::newRow(line) << QString(line) << status << QString(said);
    }

private slots:
    void initTestCase() {
        QVERIFY(QDir::setCurrent(scratch_.path()));
        writeFileAtomically("hop", kHop);
        writeFileAtomically("endless", "NnNNnNnN\nnNnnNnNn\nNNnN#nNn\nnnNn.NnN\nNnNnNnNn\nnNnNnNnN\n");
        for (const char* lie : {"detour", "forged"}) {
            writeFileAtomically(lie, lyingHop(lie));
        }
        QCOMPARE(ShellJob("sh", withNames(R"("$cli" solve hop --certificate proof)")).finish(), 0);
    }

    void exitsAndSays_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        add(R"("$verify" hop proof 2>&-)", 0, "proof: verified: the answer is 3\n");
        add(R"("$verify" - proof <hop)", 0, "proof: verified");
        add(R"((printf '\xef\xbb\xbf'; cat proof) | "$verify" hop -)", 0, "<stdin>: verified");
        add(R"("$cli" solve - --certificate out <hop && "$verify" hop out)", 0, "out: verified");
        add(R"(echo 'K#*' >shut; "$cli" solve shut --certificate out && "$verify" shut out)", 0, "it is impossible");
        add(R"((echo $'chessplan 1\npuzzle: hop\nx: 1'; cat hop) | "$verify" - proof)", 0, "<stdin>:3: warning");
        add(R"("$verify" --help 2>&-)", 0, "Exit 3:");
        add(R"("$verify" --version 2>&-)", 0, "chessplan-verify ");

        add(R"(printf 'K#.*\n.#..\n' | "$verify" - proof >&-)", 1, "refused: its plan is illegal");
        add(R"(echo K..P | "$verify" - proof)", 1, "not about a capture puzzle");
        add(R"("$liar" solve forged --certificate out && "$verify" forged out)", 1, "out: refused");

        add(R"("$verify" hop >&-)", 2, "Usage:");
        add(R"("$verify" hop proof --help)", 2, "Usage:");
        add(R"("$verify" - - <hop)", 2, "Usage:");
        add(R"("$verify" hop missing)", 2, "missing: No such file");
        add(R"("$verify" missing proof)", 2, "missing: No such file");
        add(R"("$verify" hop .)", 2, "Is a directory");
        add(R"(echo K.. | "$verify" - proof)", 2, "<stdin>:1: ");
        add(R"("$verify" hop /dev/null)", 2, "it is damaged");
        add(R"(head -c 40 proof | "$verify" hop -)", 2, "it is damaged");
        add(R"("$verify" hop /dev/zero)", 2, "larger than a certificate may be");
        add(R"(for end in [ ]; do printf %200000s | tr ' ' $end; done | "$verify" hop -)", 2, "it is damaged");

        add(R"("$liar" solve detour --certificate out)", 0, "warning: the certificate has no proof");
        add(R"("$liar" solve detour --certificate out && "$verify" detour out)", 3, "out: not verified");
        add(R"("$cli" solve endless --time-limit 0.01 --certificate out; echo $?; cat out)", 0,
            "3\n{\"certificate\":1,\"puzzle\":\"swap\",\"status\":\"unproven\"");
        add(R"(echo $'puzzle: tour\nsize: 1000x1000' | "$cli" solve - --memory-limit 30 --certificate out; head -c 70 out)",
            0, R"("status":"solved","value":999999)");
        add(R"(echo N.. | "$cli" solve - --puzzle tour --certificate out)", 0, "chessplan-verify takes no options");

        add(R"("$cli" solve hop --certificate '')", 2, "the name of a file");
        add(R"("$cli" solve hop --certificate -)", 2, "the name of a file");
        add(R"("$cli" solve hop hop --certificate out)", 2, "one puzzle file");
        add(R"(echo $'a1 b2\nb2 c3' | "$cli" solve - --format uva439 --certificate out)", 2, "holds 2 puzzles");
        add(R"("$cli" solve hop --certificate ./hop)", 2, "would overwrite the puzzle file");
        add(R"(ln -s hop link; "$cli" solve hop --certificate link)", 2, "would overwrite the puzzle file");
        add(R"("$cli" solve - --certificate hop <hop)", 2, "would overwrite the puzzle file");
        add(R"("$cli" solve endless --time-limit inf --certificate no/out)", 2, "its folder does not exist");
        add(R"("$cli" solve hop --certificate .)", 2, "it is a folder");
        add(R"(cp proof kept; chmod a-w kept; "$cli" solve hop --certificate kept)", 2, "read-only");
        add(R"(ulimit -f 0; "$cli" solve hop --certificate out)", 2, "Cannot save out");
        add(R"("$cli" solve missing --certificate out)", 2, "missing:1: ");
    }
    void exitsAndSays() {
        QFETCH(QString, line);
        QFETCH(int, status);
        QFETCH(QString, said);
        QFile::remove("out");
        ShellJob job("sh", withNames(line));
        QVERIFY2(job.finish() == status && job.output().contains(said), qPrintable(job.output()));
        QVERIFY(status != 2 || !QFile::exists("out"));
        QCOMPARE(readFile("hop"), kHop);
    }

    void ctrlCKeepsTheOlderCertificate() {
        writeFileAtomically("older", "older");
        ShellJob job("sh", withNames(R"("$cli" solve endless --json --time-limit inf --certificate older; exit)"));
        QVERIFY(job.waitUntilCatching(SIGINT));
        job.send(SIGINT);
        QCOMPARE(job.finish(), -SIGINT);
        QVERIFY2(job.output().contains("unproven") && job.output().contains("no certificate was written"),
                 qPrintable(job.output()));
        QCOMPARE(readFile("older"), "older");
    }
};

CHESSPLAN_TEST(VerifyingTest)
#include "verifying_test.moc"
