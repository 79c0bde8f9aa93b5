#include "core/platform/process.hpp"
#include "tests/support/test_registry.hpp"

#include <QTemporaryDir>

using namespace chessplan;

class ArgumentsTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        const auto add = [](const char* typed, int status, const char* said) {
            QTest::newRow(typed) << typed << status << said;
        };
        add("-version -platform offscreen -style=fusion", 0, "chessplan 1");
        add("-h", 0, "Usage:");
        add("- -export OUT/a.png -size 1 --size=+300", 0, "");
        add("- --export OUT/a.png --time-limit 0", 3, "unproven");
        add("--worksheet OUT/a.pdf --title= --puzzle hop --count 1 --seed 3000000000", 0, "");
        add("--worksheet OUT/a.pdf --puzzle tour --piece camel --count 1", 0, "");
        add("--worksheet OUT/a.pdf --puzzle tour --piece rook", 2, "A tour puzzle has no rooks.");
        add("--worksheet OUT/a.pdf --piece camle", 2, "did you mean camel?");
        add("--bogus", 2, "Unknown option 'bogus'.");
        add("-a --b=1", 2, "Unknown options: a, b.");
        add("- -export", 2, "Missing value after '-export'.");
        add("--dark=no", 2, "Unexpected value after '--dark'.");
        add("--title -dark", 2, "--title needs --worksheet.");
        add("--export OUT/a.png -- -absent", 2, "Cannot read -absent");
        add("--worksheet OUT/a.pdf --count 3000000000", 2, "--count takes a whole number");
    }

    void answers() {
        QFETCH(QString, typed);
        QFETCH(int, status);
        QFETCH(QString, said);
        const QTemporaryDir scratch;
        Command command = splitCommand(typed.replace("OUT", '\'' + scratch.path() + '\'').toStdString());
        command.insert(command.begin(), CHESSPLAN_BIN_DIR "/chessplan");
        // Too large a swap to prove in no time, where that is asked.
        const char* board = status == 3 ? "NnNNnNnN\nnNnnNnNn\nNNnN#nNn\nnnNn.NnN\nNnNnNnNn\nnNnNnNnN\n" : "K.P";
        const ProgramRun run = runProgram(command, board, {.seconds = 300});
        const QString output = QString::fromStdString(run.output + run.errors);
        QVERIFY2(run.end == ProgramRun::End::Exited && run.code == status && output.contains(said), qPrintable(output));
    }
};

CHESSPLAN_TEST(ArgumentsTest)
#include "arguments_test.moc"
