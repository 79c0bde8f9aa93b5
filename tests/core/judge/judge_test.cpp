#include "core/contest/inputs.hpp"
#include "core/platform/files.hpp"
#include "tests/data/paths.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/support/test_registry.hpp"

#include <set>

using namespace chessplan;
using namespace chessplan::test;

namespace {

std::string outputOrErrorOf(std::string_view id, std::string_view input) {
    try {
        return judgeOutput(judgeFormatNamed(id), input);
    } catch (const InputError& error) {
        return error.text("in");
    }
}

std::string faultIn(std::string_view id, std::string_view input, std::string_view output) {
    const JudgeFormat& format = judgeFormatNamed(id);
    return format.findFault(importQueries(format, input).front().puzzle, output).value_or("").text();
}

} // namespace

class JudgeTest : public QObject {
    Q_OBJECT

private slots:
    void answersOrRefuses_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const char* input, const char* expected) {
            QTest::newRow(name) << input << expected;
        };
        add("ccc10j5 corner", "1 1\r\n2 2\r\n", "4\n");
        add("ccc10j5 same",
            "\xEF\xBB\xBF"
            "5 5 5 5",
            "0\n");
        add("ccc10j5 range", "1 1\n9 2", "in:2: the target's x must be a whole number from 1 to 8, not \"9\"");
        add("ccc10j5 short", "1 1\n2", "in:2: the input ends before the target's y");
        add("ccc10j5 long", "1 1\n2 2\n3", "in:3: the input should end before \"3\"");
        add("uva439 two", "g1 f3\n\nh1 g2\n",
            "To get from g1 to f3 takes 1 knight moves.\nTo get from h1 to g2 takes 4 knight moves.\n");
        add("uva439 none", "", "");
        add("uva439 range", "a1 a2\ni1 a1", "in:2: the start must be a square from a1 to h8, not \"i1\"");
        add("topcoder FEN", "P7/8/8/8/8/8/8/K6P", "14\n");
        add("chessboard-game two", "2\n1 1\n3 2\n", "Second\nFirst\n");
        add("chessboard-game count", "2\n1 1\n", "in:2: the input ends before the column x");
        add("knights-in-fen goal", "1\n11111\n01111\n00 11\n00001\n00000\n", "Solvable in 0 move(s).\n");
        add("knights-in-fen lost space", "1\n11111\n0111\n00111\n00001\n00000", "Solvable in 1 move(s).\n");
        add("knights-in-fen counts", "1\n11111\n11111\n00 11\n00001\n00000",
            "in:2: this board has 11 white knights, and the judge's have 12 of each colour");
        add("knights-in-fen many", "14\n11111\n01111\n00 11\n00001\n00000",
            "in:1: the number of boards must be a whole number from 0 to 13, not \"14\"");
        add("chessboard-game none", "0", "in:1: the number of games must be a whole number from 1 to 225, not \"0\"");
        add("chessboard-game many", "226\n1 1",
            "in:1: the number of games must be a whole number from 1 to 225, not \"226\"");
        add("cses-queens row", "........\n...x....", "in:2: a row must have 8 of . and *, not \"...x....\"");
        add("uva639 lax", "1\nX\n3\n.x.\n...\n...", "0\n3\n");
        add("uva639 past the end", "0\n1\n.", "in:2: the input should end before \"1\"");
        add("knightl range", "4", "in:1: the side n must be a whole number from 5 to 25, not \"4\"");
        add("castle-on-the-grid shut in", "2\n.X\nX.\n0 0 1 1", "-1\n");
        add("castle-on-the-grid wall", "2\n.X\n..\n0 0 0 1", "in:4: row 0, column 1 is a wall");
        add("leetcode52 named", "n = 6", "4\n");
        add("leetcode1197 diagonal", "x = -1, y = 1", "2\n");
        add("leetcode1197 far", "-151 150", "in:1: |x| + |y| must be at most 300");
        add("knights-in-fen full", "1\n11111\n01111\n00111\n00001\n00000",
            "in:2: this board has 0 empty squares, and must have one");
        add("leetcode688 lines", "8\n1\n0\n1\n", "0.37500\n");
        add("leetcode688 range", "3 1 3 0", "in:1: the row r must be a whole number from 0 to 2, not \"3\"");
    }
    void answersOrRefuses() {
        QFETCH(QString, input);
        QFETCH(QString, expected);
        const std::string id = QString(QTest::currentDataTag()).section(' ', 0, 0).toStdString();
        QCOMPARE(QString::fromStdString(outputOrErrorOf(id, input.toStdString())), expected);
    }

    void importsEachJudgesCoordinates() {
        const auto knightIn = [](const char* id, const char* input) {
            return nameOf(importQueries(judgeFormatNamed(id), input).front().puzzle.board.pieces().front());
        };
        QCOMPARE(knightIn("ccc10j5", "2 1 3 3"), "b1");
        QCOMPARE(knightIn("cses-tour", "2 1"), "b8");
        QCOMPARE(knightIn("chessboard-game", "1 2 1"), "b15");
        QCOMPARE(knightIn("leetcode688", "5 0 0 1"), "b5");
    }

    void stillImportsWhatIsPastAJudgesCount() {
        std::string input = "226";
        for (int game = 0; game < 226; ++game) {
            input += " 3 2";
        }
        const std::vector<Query> queries = importQueries(judgeFormatNamed("chessboard-game"), input);
        QCOMPARE(queries.size(), 226U);
        QCOMPARE(queries.front().warnings.size(), 1U);
    }

    void acceptsAnyTourAndNothingElse() {
        std::string tour = outputOrErrorOf("cses-tour", "1 1");
        QCOMPARE(faultIn("cses-tour", "1 1", tour), "");
        QVERIFY(faultIn("cses-tour", "2 1", tour).starts_with("The tour starts at column 1"));
        QVERIFY(faultIn("cses-tour", "1 1", tour + "1").starts_with("The output goes on"));
        QVERIFY(faultIn("cses-tour", "1 1", "1 2 2").starts_with("Step 2 is there twice"));
        QVERIFY(faultIn("cses-tour", "1 1", "1 2").starts_with("The output has 2 numbers"));
        std::swap(tour[tour.find("63") + 1], tour[tour.find("64") + 1]);
        QVERIFY(faultIn("cses-tour", "1 1", tour).starts_with("From step 62 to step 63"));
    }

    void comparesChancesAsNumbers() {
        for (const char* right : {"0.25", "0.250009\n", "2.5e-01", "0.24999"}) {
            QCOMPARE(faultIn("leetcode688", "3 1 0 0", right), "");
        }
        for (const char* wrong : {"0.25002", "nan", "", "0,25", "0.25 0.25"}) {
            QVERIFY2(!faultIn("leetcode688", "3 1 0 0", wrong).empty(), wrong);
        }
    }

    /// The readers enforce the judges' limits, so reading a query back shows that it is within them.
    void makesOnlyQueriesThatTheJudgeCouldAsk() {
        const std::map<std::string_view, std::size_t> totals{{"ccc10j5", 4096},
                                                             {"uva439", 4096},
                                                             {"cses-tour", 64},
                                                             {"chessboard-game", 225},
                                                             {"uva639", 2 + 16 + 512 + 65536},
                                                             {"knightl", 21},
                                                             {"leetcode52", 9}};
        for (const JudgeFormat& format : allJudgeFormats()) {
            InputMaker inputs(format, 1, 40, 40);
            std::set<std::string> texts;
            for (const Puzzle& query : inputs.everyQuery()) {
                texts.insert(format.write(query));
            }
            QCOMPARE(texts.size(), format.queries.every ? totals.at(format.id) : 0);
            while (std::optional<TestInput> input = inputs.next()) {
                std::vector<std::vector<Puzzle>> lists{input->queries};
                for (const Puzzle& query :
                     format.queries.variations ? format.queries.variations(lists[0][0]) : std::vector<Puzzle>()) {
                    lists.push_back({query});
                }
                // A large board has hundreds.
                for (std::size_t list = 0; list < lists.size(); list += lists.size() / 10 + 1) {
                    std::vector<Puzzle> read;
                    format.read(format.inputOf(lists[list]),
                                [&](const Query& query) { read.push_back(query.excess ? Puzzle() : query.puzzle); });
                    QVERIFY2(std::ranges::equal(read, lists[list], &Puzzle::asksTheSame),
                             format.inputOf(lists[list]).c_str());
                }
            }
        }
    }

    void aSetHasEverySortAndNoRepeat() {
        for (const JudgeFormat& format : allJudgeFormats()) {
            InputMaker inputs(format, 2, 9, 9);
            std::set<std::string> texts;
            std::set<std::string_view> sorts;
            while (const std::optional<TestInput> input = inputs.next()) {
                texts.insert(input->text);
                sorts.insert(input->sort);
            }
            QCOMPARE(texts.size(), 9U);
            QVERIFY2(sorts.size() == format.queries.wrongIdeas.size() + 3, format.id.data());
        }
    }

    void evenOneInputIsAtTheJudgesLimits() {
        const auto only = [](const char* id) { return *InputMaker(judgeFormatNamed(id), 1, 1, 1).next(); };
        QCOMPARE(only("uva439").queries.size(), 4096U);
        QVERIFY(only("knights-in-fen").text.starts_with("13\n"));
        QVERIFY(only("chessboard-game").text.starts_with("225\n"));
        QCOMPARE(only("leetcode688").text, "25 100 24 24\n");
        QCOMPARE(only("knightl").text, "25\n");
        QCOMPARE(only("leetcode52").text, "9\n");
        QCOMPARE(only("leetcode1197").text, "-150 -150\n");
        QCOMPARE(std::ranges::count_if(only("topcoder").text, isLetter), 20);
        const TestInput maze = only("castle-on-the-grid");
        QVERIFY(maze.text.starts_with("100\n") && std::stoi(outputOrErrorOf("castle-on-the-grid", maze.text)) > 2000);
    }

    void answersThePublishedSamples() {
        if (!std::filesystem::exists(publishedPath("judge"))) {
            QSKIP("../shared is absent");
        }
        for (const JudgeFormat& format : allJudgeFormats()) {
            int samples = 0;
            const bool isMore = !std::filesystem::exists(publishedPath("judge") / format.id);
            for (std::filesystem::path path : filesIn(publishedPath(isMore ? "more/judge" : "judge") / format.id)) {
                if (path.extension() == ".in") {
                    const std::string input = readFile(path);
                    const std::string expected = readFile(path.replace_extension(".out"));
                    const std::string output = judgeOutput(format, input);
                    QVERIFY2(format.findFault
                                 ? (faultIn(format.id, input, output) + faultIn(format.id, input, expected)).empty()
                                 : output == expected,
                             path.string().c_str());
                    ++samples;
                }
            }
            QVERIFY(samples > 0);
        }
    }
};

CHESSPLAN_TEST(JudgeTest)
#include "judge_test.moc"
