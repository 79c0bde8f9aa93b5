#include "core/format/reader.hpp"
#include "core/platform/files.hpp"
#include "tests/cli/reply.hpp"
#include "tests/data/paths.hpp"
#include "tests/liar/liar.hpp"
#include "tests/support/shell_job.hpp"
#include "tests/support/test_registry.hpp"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <csignal>
#include <fmt/format.h>

using namespace chessplan;
using namespace chessplan::test;

namespace {

constexpr const char* kLiar = CHESSPLAN_LIARS_DIR "/lying-chessplan-cli";

/// A swap with far too many positions to search.
constexpr const char* kEndless = "NnNNnNnN\nnNnnNnNn\nNNnN#nNn\nnnNn.NnN\nNnNnNnNn\nnNnNnNnN\n";

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch_;

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(scratch_.path())); }

    void countsPlansAndValuesMoves() {
        QCOMPARE(cli("count - --json", "K..\n..P\nplan: a2-a1\n").output,
                 R"({"puzzle":"capture","status":"solved","value":2,"bound":2,"plans":"2","orders":"1"})"
                 "\n");
        QCOMPARE(cli("count - --json", "B#P\n").json()["plans"], "0");
        QCOMPARE(cli("moves - --json", "R..P\nplan: a1-b1\n").output,
                 R"({"best":1,"moves":[{"from":"b1","to":"c1","left":1},{"from":"b1","to":"d1","left":0},)"
                 R"({"from":"b1","to":"a1","left":1}]})"
                 "\n");
        QCOMPARE(cli("moves -", "R.P\n").output,
                 "From here: 1 move.\n  Ra1xc1     0 left, best\n  Ra1-b1     1 left, +1\n");
        QVERIFY(cli("moves - --json", "R.#P\n").json()["moves"][0]["left"].isNull());

        const Reply count = cli("count - --json --time-limit 0.05", kEndless);
        QVERIFY(count.status == 3 && count.json()["status"] == "unproven" && !count.json().contains("plans"));
        const Reply moves = cli("moves - --json --time-limit 0.05", kEndless);
        QVERIFY(moves.status == 3 && moves.json()["moves"][0]["status"] == "unproven");

        for (const auto& [command, input, cause] :
             {std::array{"count - --puzzle game", "N..\n", "no plans to count"},
              std::array{"moves - --puzzle tour", "N..\n", "have no values"},
              std::array{"moves -", "R.P.\nplan: a1-d1\n", "cannot slide past"}}) {
            const Reply reply = cli(command, input);
            QVERIFY2(reply.status == 2 && reply.errors.contains(cause), qPrintable(reply.errors));
        }
    }

    void readsBackThePlansThatItPrints() {
        const std::vector<std::array<std::string, 3>> cases{
            {"tour 5x5", "", "--puzzle tour"},
            {"tour 6x6 --closed", "", ""},
            {"tour 3x3 --walls b2", "", ""},
            {"solve - --all-moves", "puzzle: tour\nN...\n....\n....\n", ""},
            {"solve -", "K..P\n.#..\nP.NP\n", ""},
            {"tour 4x3 --piece king", "", ""},
            {"tour 4x1 --piece wazir", "", ""},
            {"tour 4x4 --closed --from b2 --piece 'leaps 0,1 1,3'", "", ""},
            {"solve -", "piece A: leaps 2,2\nR..P\n.#B.\nPA.P\n", ""},
            {"solve - --puzzle placement --piece queen", "size: 5x5\n", "--puzzle placement"},
            {"solve - --puzzle placement --piece nightrider", "size: 4x5\n", "--puzzle placement"},
            {"solve -", "N.N\n...\nn.n\n", ""},
            {"solve -", "puzzle: game\n...N\n....\n....\n", ""},
            {"solve - --puzzle placement", "...#\n....\n....\n", "--puzzle placement"}};
        for (const auto& [command, board, flags] : cases) {
            const std::string printed = cli(command, board).output.toStdString();
            // A diagram is the board too.
            const Reply reply = cli("review - --json " + flags, (isIn('|', printed) ? "" : board) + printed);
            QVERIFY2(reply.json()["complete"].toBool() &&
                         reply.json()["length"] == cli(command + " --json", board)
                                                       .json()[flags.ends_with("placement") ? "squares" : "moves"]
                                                       .toArray()
                                                       .size(),
                     qPrintable(printed.c_str() + reply.output + reply.errors));
        }
    }

    void convertsWithoutChangingThePuzzle() {
        std::vector paths = filesIn(dataPath("format-1"));
        std::ranges::copy(filesIn(dataPath("format-2")), std::back_inserter(paths));
        for (const auto& path : paths) {
            const std::string text = readFile(path);
            const Puzzle puzzle = readPuzzle(text).puzzle;
            QCOMPARE(readPuzzle(cli("convert -", text).output.toStdString()).puzzle, puzzle);
            const ReadResult json = readPuzzle(cli("convert - --to json", text).output.toStdString());
            QVERIFY2(json.puzzle.asksTheSame(puzzle) && json.puzzle.plan == puzzle.plan &&
                         json.puzzle.title == puzzle.title && json.puzzle.comments.starts_with(puzzle.comments) &&
                         json.warnings.empty(),
                     path.c_str());
        }
        const Reply fen = cli("convert - --to fen", "title: Two\nplan: Kb1\nK.P");
        QCOMPARE(fen.output, "K1p w - - 0 1\n");
        QVERIFY(fen.errors.contains("FEN leaves out the title and the plan"));
        for (const auto& [text, cause] : {std::pair("K#P", "wall"),
                                          {"puzzle: tour\nN..", "tour"},
                                          {"piece C: camel\nC.P", "camel"},
                                          {"N.n\ngoal:\n.Nn", "goal"}}) {
            const Reply refusal = cli("convert - --to fen", text);
            QVERIFY2(refusal.status == 2 && refusal.output.isEmpty() && refusal.errors.contains(cause), text);
        }
        QCOMPARE(cli("convert - --to json", "chessplan 2\npuzzle: placement\nQ..").status, 2);
    }

    void putsWarningsInTheJson() {
        for (const char* command : {"solve - --json", "review - --json"}) {
            const QJsonValue warning =
                cli(command, "plan: Kb1 Kxc1\nK.P\nMind the lava").json()["warnings"].toArray().at(0);
            QCOMPARE(warning["line"].toInt(), 3);
            QVERIFY(warning["text"].toString().contains("lava"));
            QVERIFY(!cli(command, "plan: Kb1 Kxc1\nK.P").json().contains("warnings"));
        }
    }

    void takesAJudgesExampleAsItsPageShowsIt() {
        const Reply reply =
            cli("judge leetcode688", "Example 1:\nInput: n = 3, k=1, row = 0, column = 0\nOutput: 0.5\nBecause");
        QCOMPARE(reply.output, "0.25000\n");
        QVERIFY(reply.errors.contains(":3: warning: \"Output: 0.5\""));
        QCOMPARE(cli("judge ccc10j5", "Sample Input\n1 1\n2 3\nSample Output\n1").output, "1\n");
        QVERIFY(cli("judge leetcode688", "k = 1, n = 3, row = 0, column = 0")
                    .errors.contains("\"k\" stands where n belongs"));
    }

    void printsTheContractsJson_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("fields");
        const auto add = [](const char* arguments, const char* input, const char* fields) {
            QTest::addRow("%s %s", arguments, fields) << arguments << input << fields;
        };
        add("solve -", "K.P",
            "{'puzzle':'capture','status':'solved','value':2,'bound':2,'moves':[['a1','b1'],['b1','c1']]}");
        add("solve -", "K#P", "{'status':'impossible','value':null,'moves':null}");
        add("solve - --puzzle capture", "K..", "{'value':0,'moves':[]}");
        add("solve - --puzzle placement", ".#.", "{'value':2,'squares':['a1','c1'],'moves':null}");
        add("solve - --puzzle survival --moves 1", "N..\n...\n...", "{'value':0.25,'fraction':'1/4'}");
        add("solve - --puzzle survival --moves 620", "N..\n...\n...", "{'value':0,'probability':'5.28208489069e-374'}");
        add("solve - --puzzle game", "..N\n...", "{'value':'first','moves':[['c2','a1']]}");
        add("solve - --format ccc10j5", "1 1 2 2", "{'puzzle':'hop','value':4}");
        add("hop a1 h8", "", "{'value':6,'routes':'108'}");
        add("hop A1 c1 --size 3x1 --king --walls b1", "", "{'status':'impossible'}");
        add("hop a1 h8 --piece R", "", "{'value':2,'routes':'2'}");
        add("hop a1 c7 --piece 'slides 1,3'", "", "{'moves':[['a1','c7']]}");
        add("solve - --puzzle placement --piece rook", ".#.", "{'value':2}");
        add("solve - --puzzle placement --piece rook --no-walls-block", ".#.", "{'value':1}");
        add("review -", "RPP\nplan: a1xc1", "{'legal':false,'best':2,'first_illegal':1}");
        add("tour 6 --closed --from c3", "", "{'value':36}");
        add("tour --size 4x4", "", "{'status':'impossible'}");
        add("review -", "K..\n..P\nplan: a2-b2 b2-b1 b1xc1",
            "{'legal':true,'complete':true,'length':3,'best':2,'first_wasted':2}");
        add("review -", "K.P\nplan: a1-c1", "{'legal':false,'complete':false,'first_illegal':1}");
    }
    void printsTheContractsJson() {
        QFETCH(QString, arguments);
        QFETCH(QString, input);
        QFETCH(QString, fields);
        const Reply reply = cli(arguments.toStdString() + " --json", input.toStdString());
        QCOMPARE(reply.status, 0);
        QCOMPARE(reply.errors, "");
        const QJsonObject expected = QJsonDocument::fromJson(fields.replace('\'', '"').toUtf8()).object();
        QVERIFY(!expected.isEmpty());
        for (const QString& key : expected.keys()) {
            QVERIFY2(expected[key].isNull() ? !reply.json().contains(key) : reply.json().value(key) == expected[key],
                     qPrintable(reply.output));
        }
    }

    void aRefutedProofExitsWith70_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("input");
        const auto add = [](const char* command, const char* lie, const char* plan) {
            QTest::addRow("%s, %s, %s", command, lie, plan) << command << QString::fromStdString(lyingHop(lie, plan));
        };
        for (const char* command : {"solve", "review"}) {
            add(command, "detour", "a2-b2 b2-c2 c2-d2");
            add(command, "bound", "a2-b2 b2-c2 c2-d2 d2-d1");
            add(command, "impossible", "a2-b2 b2-c2 c2-d2 d2-a1");
        }
        add("review", "detour", "a2-b1");
        add("review", "dead end", "a2-a1 a1-b1 b1-c1 c1-d2");
        add("review", "long way", "a2-a1 a1-b1");
    }
    void aRefutedProofExitsWith70() {
        QFETCH(QString, command);
        QFETCH(QString, input);
        const Reply text = cli(command.toStdString() + " -", input.toStdString(), kLiar);
        const Reply json = cli(command.toStdString() + " - --json", input.toStdString(), kLiar);
        for (const Reply& reply : {text, json}) {
            QCOMPARE(reply.status, 70);
            QVERIFY2(reply.errors.startsWith("<stdin>:4: This is a bug in Chessplan"), qPrintable(reply.errors));
        }
        QVERIFY(text.output.contains("not proven") && !text.output.contains("at least"));
        QCOMPARE(json.json()["status"].toString(), "unproven");
        QCOMPARE(json.json()[command == "solve" ? "value" : "best"].toInt(), 3);
        QVERIFY(!json.json().contains("bound"));
    }

    void aRefutationOutranksTheRestOfABatch() {
        writeFileAtomically("honest", "K.P");
        const Reply reply = cli("solve - absent honest --json", lyingHop("detour", "a2-b2 b2-c2 c2-d2"), kLiar);
        QCOMPARE(reply.status, 70);
        QCOMPARE(reply.json(2)["status"].toString(), "solved");
    }

    void refusesWithStatus2_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* arguments, const char* input, const char* message) {
            QTest::newRow(arguments) << input << message;
        };
        add("solve -", "puzzle: hop\n\nN..", "<stdin>:3: Add a target");
        add("solve - --all-moves", "N..", "--puzzle");
        add("solve - --threads 1", "size: 5x5\nkings: a1\npawn: c3", "did you mean pawns?");
        add("solve absent", "", "absent:1: cannot read");
        add("solve - --puzzle hpo", "N.*", "did you mean hop?");
        add("solve - --time-limit nan", "K.P", "--time-limit takes");
        add("solve - --threads 0", "K.P", "--threads takes");
        add("solve", "", "FILE is required");
        add("", "", "chessplan-cli [OPTIONS]");
        add("sovle", "", "did you mean solve?");
        add("hop a1 i1", "", "off the 8x8 board");
        add("hop a1 h8 --piece camle", "", "did you mean camel?");
        add("hop a1 h8 --piece rook --king", "", "excludes");
        add("tour 5 --piece rook", "", "slides");
        add("tour 0x3", "", "not a size");
        add("judge ccc10j5", "1 1\nx", "<stdin>:2:");
        add("judge nothing", "", "choose topcoder");
        add("stress topcoder", "", "Name your program");
        add("stress topcoder -- ./absent", "", "Cannot run ./absent");
        add("stress topcoder --save absent/file -- true", "", "Cannot save");
        add("stress topcoder --source absent.py", "", "Cannot read absent.py");
        add("stress topcoder --source a.py -- true", "", "in one way");
        add("tests leetcode52 --count 10", "", "only 9 different");
        add("review - --puzzle survival --moves 1", "N", "no plan to review");
        add("generate --size 2x2 --pawns 9", "", "4 squares");
    }
    void refusesWithStatus2() {
        QFETCH(QString, input);
        QFETCH(QString, message);
        const Reply reply = cli(QTest::currentDataTag(), input.toStdString());
        QCOMPARE(reply.status, 2);
        QCOMPARE(reply.output, "");
        QVERIFY2(reply.errors.contains(message), qPrintable(reply.errors));
    }

    void badInputIsAnObjectToo() {
        for (const std::string command : {"solve", "solve --certificate proof", "review", "count", "moves"}) {
            const Reply reply = cli(command + " - --json", "K.P\n.?.");
            QVERIFY2(reply.status == 2 && reply.output.count('\n') == 1 && reply.json()["line"] == 2, command.c_str());
            QCOMPARE(reply.errors, "<stdin>:2: " + reply.json()["error"].toString() + '\n');
        }
    }

    void printsForPeopleWithoutEscapes() {
        const Reply reply = cli("solve -", "title: a\x1B[2Jb\nK.P");
        QVERIFY2(reply.output.startsWith("a\uFFFD[2Jb\n2 moves\n\n  1. Ka1-b1  2. Kb1xc1\n"), qPrintable(reply.output));
        QVERIFY(cli("--version").output.startsWith("chessplan-cli 1."));
        QVERIFY(cli("stress --help").output.contains("knights-in-fen"));
    }

    void carriesOnPastABadFile() {
        writeFileAtomically("good", "K.P");
        writeFileAtomically("bad\xFF", "K.P\n.?.");
        const Reply reply = cli("solve good bad\xFF good --json");
        // Qt cannot spell this name, and so could not clear it away.
        std::filesystem::remove("bad\xFF");
        QCOMPARE(reply.status, 2);
        QCOMPARE(reply.output.count('\n'), 3);
        QCOMPARE(reply.json(1).value("line").toInt(), 2);
        QCOMPARE(reply.json(2).value("file").toString(), "good");
        QCOMPARE(reply.json(2).value("value").toInt(), 2);
    }

    void neverBelievesAStoredPlan() {
        for (const auto& [plan, warning] : {std::pair{"a1xc1", "illegal at move 1"},
                                            {"a1-b1", "does not finish"},
                                            {"a1-b1 b1-a1 a1-b1 b1xc1", "has 4 moves, and the best has 2"}}) {
            const Reply reply = cli("solve - --json", fmt::format("K.P\nplan: {}", plan));
            QCOMPARE(reply.json().value("value").toInt(), 2);
            QVERIFY2(reply.errors.startsWith("<stdin>:2: warning") && reply.errors.contains(warning), plan);
        }
    }

    void takesOptionsAsTheWindowDoes() {
        const Reply reply = cli("hop a1 h8 -json --size 3 -size=8 --walls= -threads +1");
        QVERIFY2(reply.status == 0, qPrintable(reply.errors));
        QCOMPARE(reply.json().value("value").toInt(), 6);
        QVERIFY(cli("hop a1 h8 --walls -json").errors.contains("\"-json\" is not a square"));
    }

    void exitsWith3WhenTimeRunsOut() {
        const Reply reply = cli("solve - --json --time-limit 0", kEndless);
        QCOMPARE(reply.status, 3);
        QCOMPARE(reply.json().value("status").toString(), "unproven");
    }

    void ctrlCPrintsWhatThereIsAndEndsALoop_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("said");
        QTest::newRow("solve") << "solve endless endless --json --time-limit inf"
                               << "unproven";
        QTest::newRow("stress") << "stress topcoder --time-limit 300 -- sleep 300"
                                << "Stopped";
    }

    void ctrlCPrintsWhatThereIsAndEndsALoop() {
        QFETCH(QString, arguments);
        QFETCH(QString, said);
        writeFileAtomically("endless", kEndless);
        ShellJob job(kProgram, "for round in 1 2; do \"$0\" " + arguments + "; echo went on; done");
        QVERIFY(job.waitUntilCatching(SIGINT));
        job.send(SIGINT);
        QCOMPARE(job.finish(), -SIGINT);
        QVERIFY2(job.output().contains(said) && job.output().count('\n') == 1, qPrintable(job.output()));
    }

    void anIgnoredSignalStaysIgnored() {
        ShellJob job(kProgram, "trap '' HUP; \"$0\" stress topcoder --time-limit 300 -- sleep 300; exit");
        QVERIFY(job.waitUntilCatching(SIGTERM));
        QVERIFY(!job.isCatching(SIGHUP));
    }

    void aFullOutputFileIsAnError() {
        ShellJob job(kProgram, "ulimit -f 1; \"$0\" tour 30x30 --json >tour.json");
        QCOMPARE(job.finish(), 2);
        QVERIFY2(job.output().contains("file too large"), qPrintable(job.output()));
    }

    void generatesWhatItIsAskedFor() {
        const std::string arguments = "generate --puzzle capture --size 6x6 --kings 1 --pawns 3 --moves 7 --seed 5";
        const Reply reply = cli(arguments);
        QCOMPARE(reply.output, cli(arguments).output);
        QCOMPARE(readPuzzle(reply.output.toStdString()).puzzle.board.pieces().size(), 1U);
        QCOMPARE(cli("solve - --json", reply.output.toStdString()).json().value("value").toInt(), 7);
    }

    void treatsThePublishedInputsAsPublished() {
        if (!std::filesystem::exists(publishedPath("inputs"))) {
            QSKIP("../shared is absent");
        }
        for (const auto& path : filesIn(publishedPath("inputs/accept"))) {
            QVERIFY2(cli(fmt::format("solve --json '{}'", path.native())).json().value("value") == 9, path.c_str());
        }
        for (const auto& path : filesIn(publishedPath("inputs/refuse"))) {
            const Reply reply = cli("solve -", readFile(path));
            QVERIFY2(reply.status == 2 && reply.errors.contains(QRegularExpression("^<stdin>:[1-9]: .")), path.c_str());
        }
    }
};

CHESSPLAN_TEST(CommandsTest)
#include "commands_test.moc"
