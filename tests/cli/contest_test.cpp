#include "core/format/reader.hpp"
#include "core/platform/files.hpp"
#include "tests/cli/reply.hpp"
#include "tests/data/paths.hpp"
#include "tests/support/test_registry.hpp"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace chessplan;
using namespace chessplan::test;

namespace {

Reply stressSource(const QString& judge, const std::string& file, const QString& source,
                   const char* more = "--runs 8") {
    writeFileAtomically(file, source.toStdString());
    return cli(fmt::format("stress {} --source '{}' --json --time-limit 120 {}", judge.toStdString(), file, more));
}

QString ownSolution(const QString& name) {
    return QString::fromStdString(readFile(dataPath("solutions") / name.toStdString()));
}

} // namespace

class ContestTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch_;

private slots:
    void initTestCase() {
        QVERIFY(QDir::setCurrent(scratch_.path()) && QDir().mkdir("temporary"));
        qputenv("TMPDIR", scratch_.filePath("temporary").toLocal8Bit());
    }
    void cleanup() { QVERIFY(QDir("temporary").isEmpty()); }

    void passesTheRightAndShrinksTheWrong_data() {
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("smallest");
        const auto add = [](const char* file, const char* right, const char* wrong, const char* smallest) {
            QTest::newRow(file) << right << wrong << smallest;
        };
        add("topcoder.cc", "max(abs(a / 8 - b / 8), ", "(abs(a / 8 - b / 8) + ", "^[^KP]*[KP][^KP]*[KP][^KP]*$");
        add("topcoder.java", "king + 1 < kings.size()", "king + 2 < kings.size()", "^([^KP]*[KP]){3}[^KP]*$");
        add("ccc10j5.c", "x > 8", "x > 9", "^8 . *\n7|^7 . *\n8");
        add("uva439.java", "int via = 0", "int via = 8", "^.. ..\n$");
        add("knights-in-fen.cc", "moves <= 10 ?", "moves < 10 ?", "^1\n");
        add("cses-tour.py", "column, row =", "row, column =", "^2 1\n$");
        add("leetcode688.py", "/ 8 if", "/ 7 if", "^3 1 0 0\n$");
        // Each call alone is right.
        add("leetcode688.cc", "map<tuple", "static inline map<tuple", "^(.*\n){2}$");
        add("chessboard-game.py", "(x + 1, y - 2), ", "", "^1\n1 3\n$");
        add("cses-queens.py", "rows[rank][f] == \".\"", "rows[rank][f] == \".\" and \"*\" not in rows[rank][:f]",
            "^[^*]*[*][^*]*$");
        add("uva639.c", "with > without ? with : without", "with", "^2\n..\n..\n0\n$");
        add("knightl.py", "), -1)", "), 0)", "^5\n$");
        add("castle-on-the-grid.cc", ">= 0) continue", ">= 0) break", "^[3-6]\n");
        add("leetcode52.c", "(right | bit) / 2", "right / 2", "^2\n$");
        add("leetcode1197.java", "x + y == 0 || x + y == 2) return x + y", "x + y <= 2) return x + y", "^(1 0|0 1)\n$");
    }
    void passesTheRightAndShrinksTheWrong() {
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        QFETCH(QString, smallest);
        const QString name = QTest::currentDataTag();
        const QString judge = name.section('.', 0, 0);
        const std::string file = "my solution." + name.section('.', 1).toStdString();
        QString source = ownSolution(name);
        const Reply pass = stressSource(judge, file, source);
        QVERIFY2(pass.status == 0 && pass.json()["verdict"] == "passed", qPrintable(pass.output + pass.errors));

        QCOMPARE(source.count(right), 1);
        const Reply failure = stressSource(judge, file, source.replace(right, wrong), "");
        const QJsonObject json = failure.json();
        QVERIFY2(failure.status == 1 && json["verdict"] == "wrong answer" && json["smallest"].toBool() &&
                     json["input"].toString().contains(QRegularExpression(smallest)) && json["got"] != json["expected"],
                 qPrintable(failure.output + failure.errors));
        QCOMPARE(readFile(json["input_file"].toString().toStdString()), json["input"].toString().toStdString());
        QCOMPARE(cli("solve " + json["puzzle_file"].toString().toStdString()).status, 0);
    }

    void showsTheCompilersWords() {
        for (const auto& [file, source, words] :
             {std::array{"slip.c", "\nint main() { return y; }", "slip.c:2:"},
              std::array{"slip.cpp", "struct Solution {};", "no member named"},
              std::array{"slip.java", "class Solution {\nint totalNQueens(int n) {} }", "slip.java:2:"},
              std::array{"slip.py", "\nprint(", "\"slip.py\", line 2"}}) {
            const Reply reply = stressSource("leetcode52", file, source);
            QVERIFY2(reply.status == 2 && reply.errors.contains(words), qPrintable(reply.errors));
            QCOMPARE(reply.json()["verdict"], "compile error");
        }
        QVERIFY(stressSource("leetcode52", "mine.rb", "puts 1").errors.contains("must end in"));
    }

    void namesAMissingCompiler() {
        writeFileAtomically("Main.java", "");
        const Reply reply = cli(fmt::format("PATH=/absent '{}' stress uva439 --source Main.java", kProgram), "", "env");
        QVERIFY2(reply.status == 2 && reply.errors.contains(QRegularExpression("javac.*default-jdk-headless")),
                 qPrintable(reply.errors));
    }

    void takesASourceAsWindowsSavesIt() {
        const QString source = QChar(0xFEFF) + ownSolution("leetcode1197.java").replace("\n", " // é\r\n");
        QCOMPARE(stressSource("leetcode1197", "SOLUTION.JAVA", source, "--runs 1").status, 0);
    }

    void takesAWholeProgramWhereTheJudgeCallsAMethod() {
        const QString program = "import sys\nprint([0, 1, 0, 0, 2, 10, 4, 40, 92, 352][int(sys.stdin.read())])";
        QCOMPARE(stressSource("leetcode52", "table.py", program, "").json()["exhaustive"], true);
        const QString both = "class Solution:\n def totalNQueens(self, n): return 1\nprint(Solution().totalNQueens(1))";
        QCOMPARE(stressSource("leetcode52", "both.py", both).json()["got"], "1\n");
    }

    void takesContestIdioms() {
        const QString table = "int t[] = {0, 1, 0, 0, 2, 10, 4, 40, 92, 352};";
        for (const auto& [file, source] :
             {std::pair("untyped.cpp", "#define int long long\nstruct Solution { int totalNQueens(int n) { volatile "
                                       "char deep[30000000]; deep[0] = 0; " +
                                           table + " return t[n]; } };\nmain() {}"),
              std::pair("Deep.java", "class Aid { void main() {} }\nclass Deep { public static void main(String[] a) { "
                                     "new Thread(null, () -> { " +
                                         table +
                                         " System.out.println(t[new java.util.Scanner(System.in).nextInt()]); }, "
                                         "\"main\", 1 << 26).start(); } }"),
              std::pair("comment.py", QString("# Solution\ndef totalNQueens(n): return [0, 1, 0, 0, 2, 10, 4, 40, 92, "
                                              "352][n]\nprint(totalNQueens(int(input())))"))}) {
            const Reply reply = stressSource("leetcode52", file, source, "--runs 1");
            QVERIFY2(reply.status == 0, qPrintable(reply.output));
        }
        QVERIFY(stressSource("leetcode52", "slip.py", "class Solution:\n def totalNqueens(self, n): print(n)")
                    .output.contains("ran as a whole program"));
    }

    void givesEachVerdict() {
        for (const auto& [arguments, verdict] :
             {std::array{"--memory-limit 40 -- python3 -c 'b\"x\" * (90 << 20)'", "memory"},
              std::array{"--time-limit 0.05 -- sleep 1000", "time"}, std::array{"-- false", "crash"},
              std::array{"-- sh -c 'yes >$OUTPUT_PATH'", "output"}, std::array{"-- printf '\\377'", "wrong answer"}}) {
            const Reply reply = cli(std::string("stress knightl --json --time-limit 120 ") + arguments);
            QVERIFY2(reply.status == 1 && reply.json()["verdict"] == verdict && reply.json()["input"] == "5\n",
                     qPrintable(reply.output));
        }
    }

    void savesTheEntryOfATableThatIsWrong() {
        QCOMPARE(cli("stress knightl --save table.chessplan -- echo 4 4 2 9").status, 1);
        QCOMPARE(cli("solve table.chessplan --json").json()["value"], 8);
    }

    void stressReportsAndSavesAFailure() {
        QFile::remove("ccc10j5-failure.chessplan");
        QFile::remove("ccc10j5-failure.in");
        const std::string program = " -- '" CHESSPLAN_SOLUTIONS_DIR "/knight_hop'";
        QCOMPARE(cli("stress ccc10j5 --runs 5" + program).status, 0);
        for (const char* file : {"ccc10j5-failure.chessplan", "ccc10j5-failure-2.chessplan"}) {
            const Reply reply = cli("stress ccc10j5" + program + " no-edge");
            QCOMPARE(reply.status, 1);
            QVERIFY(reply.output.contains("input:\n1 1\n2 2\n\nExpected output:\n4\n\nActual output:\n2\n"));
            QCOMPARE(cli(std::string("solve --json ") + file).json().value("value").toInt(), 4);
        }
        QCOMPARE(readFile("ccc10j5-failure.in"), "1 1\n2 2\n");
        writeFileAtomically("hang.in", "the user's own");
        const Reply hang = cli("stress ccc10j5 --time-limit 0.05 --save hang" + program + " hang");
        QVERIFY2(hang.status == 1 && hang.output.startsWith("Timeout."), qPrintable(hang.output));
        QCOMPARE(readPuzzle(readFile("hang")).puzzle.kind, "hop");
        QCOMPARE(readFile("hang-2.in"), "1 1\n1 1\n");
        QCOMPARE(cli("stress ccc10j5 --save hang" + program + " no-edge").status, 1);
        QCOMPARE(readFile("hang.in"), "the user's own");
        QCOMPARE(readFile("hang-2.in"), "1 1\n2 2\n");
    }

    void writesTestsThatCatchTheGreedyKings() {
        QCOMPARE(cli("tests topcoder --count 12 --seed 3 --out a/b").status, 0);
        QCOMPARE(cli("tests topcoder --count 12 --seed 3 --out again").status, 0);
        QCOMPARE(filesIn("a/b").size(), 24U);
        const std::string greedy =
            ownSolution("greedy.py").toStdString() +
            "import sys\nprint(PawnsAndKings().minNumberOfMoves(sys.stdin.read().split('\"')[1::2]))";
        int traps = 0;
        for (std::filesystem::path file : filesIn("a/b")) {
            const std::string text = readFile(file);
            QCOMPARE(readFile("again" / file.filename()), text);
            if (file.string().ends_with("nearest-pawn.in")) {
                const std::string expected = readFile(file.replace_extension(".out"));
                QCOMPARE(cli("judge topcoder", text).output.toStdString(), expected);
                QVERIFY(std::stoi(runProgram({"python3", "-c", greedy}, text, {.seconds = 120}).output) >
                        std::stoi(expected));
                ++traps;
            }
        }
        QVERIFY(traps > 0);
    }
};

CHESSPLAN_TEST(ContestTest)
#include "contest_test.moc"
