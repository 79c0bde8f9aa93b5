#include "core/format/reader.hpp"
#include "core/platform/files.hpp"
#include "tests/data/paths.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/support/heap_meter.hpp"
#include "tests/support/test_registry.hpp"

#include <QRegularExpression>
#include <fmt/format.h>

using namespace chessplan;
using namespace chessplan::test;
using namespace std::string_literals;

namespace {

struct Sample {
    const char* name;
    std::string text;
    /// The board's rows, or "LINE: words from the message".
    const char* expected = "K..#/..../.N.P";
};

/// The rows and warnings that the text gives, or its error.
std::string outcomeOf(const std::string& text) {
    try {
        const ReadResult result = readPuzzle(text);
        std::string outcome = rowsOf(result.puzzle.board);
        for (const Warning& warning : result.warnings) {
            outcome += fmt::format(" ! {}: {}", warning.line, warning.text);
        }
        return outcome;
    } catch (const InputError& error) {
        return fmt::format("{}: {}", error.line(), error.what());
    }
}

std::string widened(std::string_view ascii, std::string mark, std::size_t before, std::size_t after) {
    for (const char symbol : ascii) {
        mark.append(before, '\0').append(1, symbol).append(after, '\0');
    }
    return mark;
}

void addSamples(const std::vector<Sample>& samples) {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
    for (const Sample& sample : samples) {
        QTest::newRow(sample.name) << QByteArray::fromStdString(sample.text) << sample.expected;
    }
}

/// The outcome starts with the expected text, in which " ~ " stands for anything.
void expectOutcomeLike() {
    QFETCH(QByteArray, text);
    QFETCH(QString, expected);
    const QString pattern = '^' + QRegularExpression::escape(expected).replace("\\ \\~\\ ", ".*");
    const QString outcome = QString::fromStdString(outcomeOf(text.toStdString()));
    QVERIFY2(outcome.contains(QRegularExpression(pattern)), qPrintable(outcome));
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryFormSilently_data() {
        const std::string grid = "K..#\n....\n.N.P\n";
        addSamples({
            {"bare", grid},
            {"old Mac", "K..#\r....\r.N.P"},
            {"UTF-16 LE", widened(grid, "\xFF\xFE", 0, 1)},
            {"UTF-16 BE", widened(grid, "\xFE\xFF", 1, 0)},
            {"UTF-32", widened(grid, "\xFF\xFE\0\0"s, 0, 3)},
            {"lower case", "k..#\n....\n.n.p"},
            {"dashes", "K--#\n----\n-N-P"},
            {"underscores", "K _ _ #\n_ _ _ _\n_ N _ P"},
            {"tab indent", "\tK..#\t\n\t....\n\t.N.P\n\t\n"},
            {"no-break spaces", "\u00A0K\u00A0. . #\n. . . .\n. N . P"},
            {"double spaced", "K..#\n\n....\n\n.N.P"},
            {"symbols", "♔··■\n····\n·♞·♟\uFE0F"},
            {"fence", "```\n" + grid + "```"},
            {"title", "Sheet 4\n" + grid},
            {"heading", "### Board\n\n" + grid},
            {"rows first", "3 4\n" + grid},
            {"width first", "Sheet 4\n4 x 3\n" + grid},
            {"row comments", "K..# // top\n....\n.N.P // bottom"},
            {"labels all round", "  abcd\n3 K..# 3\n2 .... 2\n1 .N.P 1\n  abcd"},
            {"numbered list", "1. K..#\n2. ....\n3. .N.P"},
            {"indices", "  0 1 2 3\n0 K . . #\n1 . . . .\n2 . N . P"},
            {"frame", "  +---------+\n3 | K . . # |\n2 | . . . . |\n1 | . N . P |\n  +---------+\n    a b c d"},
            {"engine", " +---+---+---+---+\n | K |   |   | # | 3\n +---+---+---+---+\n |   |   |   |   | 2\n"
                       " +---+---+---+---+\n |   | N |   | p | 1\n +---+---+---+---+\n   a   b   c   d"},
            {"boxes", "┌─┬─┬─┬─┐\n│K│ │ │#│\n│ │ │ │ │\n│ │N│ │P│\n└─┴─┴─┴─┘"},
            {"Markdown table", "|   | a | b | c | d |\n|---|---|---|---|---|\n| 3 | K | | | # |\n| 2 | | | | |\n"
                               "| 1 | | N | | P |"},
            {"CSV", "K,,,#\r\n,,,\r\n,N,,P\r\n"},
            {"CSV quoted", "\"K\",\"\",\"\",\"#\"\n\"\",\"\",\"\",\"\"\n\"\",\"N\",\"\",\"P\""},
            {"CSV hint", "sep=;\nK;;;#\n;;;\n;N;;P"},
            {"CSV names", "king,,,wall\n,,,\n,Knight,,pawn"},
            {"CSV title", "Sheet 4,,,\nK,,,#\n,,,\n,N,,P"},
            {"CSV labels", "Sheet 4,,,,\n,,,,\n,a,b,c,d\n3,K,,,#\n2,,,,\n1,,N,,P\n,,,,"},
            {"CSV margin", ",K,.,.,#,\n,.,.,.,.,\n,.,N,.,P,"},
            {"C++", "std::vector<std::string> board{\"K..#\", // 3\n \"....\", /* 2 */\n \".N.P\"};"},
            {"Python", "# Bob's board\nboard = ('K..#',\n  '....',  # empty\n  '.N.P')"},
            {"long quotes", "board = \"\"\"\nK..#\n....\n.N.P\"\"\""},
            {"escapes", "const char* board = \"K..#\\n....\\n.N.P\\n\";"},
            {"statements", "b[0] = \"K..#\";\nb[1] = \"....\";\nb[2] = \".N.P\";"},
            {"nested", "[[\"K\",\".\",\".\",\"#\"],[\".\",\".\",\".\",\".\"],[\".\",\"N\",\".\",\"P\"]]"},
            {"NumPy", "[['K' '.' '.' '#']\n ['.' '.' '.' '.']\n ['.' 'N' '.' 'P']]"},
            {"Java arrays", "[K, ., ., #]\n[., ., ., .]\n[., N, ., P]"},
            {"JSON object", "{\"name\": \"sheet\", \"target\": null, \"board\": [\"K..#\", \"....\", \".N.P\"]}"},
            {"spaces in strings", "[\"K  #\", \"    \", \" N P\"]"},
            {"None and 0", "[['K', None, 0, '#'], [null, nil, '', ' '], [0, 'knight', , 'P']]"},
            {"sums", "b = ['K' + '.' * 2 + '#'] + 1 * ['.'.repeat(4)] + [r'.N.P']"},
            {"constructors", "char[][] b = {\"K..#\".toCharArray(), \"....\".toCharArray(), \".N.P\".toCharArray()};"},
            {"Rust", "let b = vec![String::from(\"K..#\"), \"....\".to_string(), \".N.P\".into()];"},
            {"split", "rows = 'K..# .... .N.P'.split()"},
            {"printed rows", "['K', '.', '.', '#']\n['.', '.', '.', '.']\n['.', 'N', '.', 'P']"},
            {"dictionary", "{'board': ['K...', '....', '.N..'], 'walls': ['d3'], pawns: 'd1'}"},
            {"variables", "board = ['K...', '....', '.N.P']\nwalls = ['d3']"},
            {"JSON escapes", "{\"grid\": [\"\\u2654..#\", \"....\", \".N.P\"]}"},
            {"YAML", "puzzle: 'capture'\nboard: |\n  K...\n  ....\n  .N..\nwalls:\n  - d3\npawns: [d1]"},
            {"spaced list items", "- K . . #\n- . . . .\n- . N . P"},
            {"dashes that start rows", "- K -\n- - P", ".K./..P"},
            {"a file through a spreadsheet", "chessplan 1,,\n\"walls: d3, c3\",,\nK...,,\n,,\n....,,\n.N.P,,",
             "K.##/..../.N.P"},
            {"YAML document", "---\nboard:\n- \"K..#\"\n- \"....\"\n- \".N.P\""},
            {"template", "const b = `\nK..#\n....\n.N.P`;"},
            {"zeros", "K,0,0,#\n0,0,0,0\n0,N,0,P"},
            {"numbered variables", "row1 = 'K..#'\nrow2 = '....'\nrow3 = '.N.P'"},
            {"lists below a caption",
             "# Homework\nkind: capture\nsize: 4x3\nkings: a3\nwalls: d3\nknights: b1\npawns: d1"},
            {"square size", "{\"size\": [2, 2], \"pawns\": \"a1\"}", "../P."},
            {"goal first", "goal:\nn.N\nboard:\nN.n", "N.n"},
            {"year", "Chessplan 2026\n" + grid},
            {"TopCoder", "1)\n{\"K..#\", \"....\", \".N.P\"}\nReturns: 2"},
            {"FEN", "K3/4/1N1p w - - 0 1", "K.../..../.N.P"},
            {"wide FEN", "K10p/12", "K..........P/............"},
            {"PGN", "[Date \"1/2/2020\"]\n[FEN \"K3/4/1N1p w - - 0 1\"]", "K.../..../.N.P"},
            {"address", "https://example.org/editor/K3/4/1N1p_w_-_-_0_1", "K.../..../.N.P"},
            {"lists", "chessplan 1\nSize : 4 × 3\nkings: A3\nwalls: d3\npawns: d1,\nknights: b1\npuzzle: Capture"},
            {"grid in a file", "// first\nchessplan 1\nK..#\n// between\n\n....\n.N.P\npuzzle: capture"},
        });
    }
    void readsEveryFormSilently() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(QString::fromStdString(outcomeOf(text.toStdString())), expected);
    }

    void saysWhatItAssumed_data() {
        addSamples({
            {"unknown key", "chessplan 1\ntitel: x\nK.P", "K.P ! 2: ~ did you mean title?"},
            {"stray byte", "♔·♟\r// caf\xE9", "K.P ! 2: ~ not valid UTF-8"},
            {"two colours", "K1k/p2", "K.K/P.. ! 1: colour is ignored"},
            {"text below", "K.P\nAnswer: 2", "K.P ! 2: ~ kept as a comment"},
            {"stray blank", "K..\n\n...\n..P", "K../.../..P ! 3: the blank line"},
            {"cut cells", "K\n,,P\n,#", "K../..P/.#. ! 1: short rows"},
            {"from Black's side", "1 P..\n2 ..K\n  cba", "K../..P ! 1: the board was turned"},
            {"key with no version", "titel: x\nK.P", "K.P ! 1: ~ did you mean title?"},
            {"rule above", "Keep off b1\nK.P", "K.P ! 1: ~ b1 ~ taken as the title"},
            {"key with no colon", "walls = b9\nK.P", "K.P ! 1: ~ taken as the title"},
            {"unknown key above", "hero: queen\nK.P", "K.P ! 1: ~ taken as the title"},
            {"piece of another kind", "piece: queen\nK.P", "K.P ! 1: the key \"piece\" means nothing in a capture"},
            {"piece beside a start", "puzzle: tour\npiece: K\nN..", "N.. ! 2: the knight on a1 makes this tour"},
            {"newer key", "chessplan 1\nrooks: b1\nK.P", "K.P ! 2: ~ version 1 ~ \"chessplan 2\""},
            {"newer piece", "chessplan 1\nR.P", "R.P ! 2: ~ \"chessplan 2\""},
            {"mistyped newer key", "rook: b1\nK.P", "K.P ! 1: ~ did you mean rooks?"},
            {"prose like a list", "Rooks: not yet\nK.P", "K.P ! 1: ~ taken as the title"},
            {"prose like a definition", "Piece A: week 2\nK.P\nBoard1",
             "K.P ! 1: ~ taken as the title ~ 3: \"Board1\" is no part"},
            {"code like keys", "queens = 8\npiece_x = 3\nb = ['K.P']", "K.P ! 1: ~ comment ! 2: ~ means nothing"},
            {"words like moves", "Ref1\nK.P\n2) Board3", "K.P ! 3: \"2) Board3\" is no part"},
            {"note like a rook", "K,,P,look\n,#,,", "K.P/.#. ! 1: \"look\" is no part"},
            {"game", "4/1q2/K2p", "..../.Q../K..P ! 1: colour is ignored ~ no check; pawns of either colour"},
            {"one side", "R1p/3", "R.P/... ! 1: the pieces play as one side"},
            {"whole game", "[Event \"x\"]\n\n1. e4 e5", "RNBQKBNR/ ~ 1: this PGN has no FEN ~ 3: ~ plan ends"},
            {"groups", "K. ..\n.. .P", "K.../...P ! 1: ~ side by side"},
            {"rows counted down", "1 K..\n2 ..P\nwalls: b1", "K../.#P ! 1: the rows are numbered from the top"},
            {"chequered", "□■□\n■♔■\n□■♙", ".#./#K#/.#P ! 1: the squares of one colour"},
            {"blank row of one column", "K..,,\n,,\n..P,,", "K../..P ! 3: the blank line"},
            {"two titles", "Week 2\ntitle: Forks\nK.P", "K.P ! 1: ~ Week 2"},
            {"three numbers", "1 3 7\nK.P", "K.P ! 1: only the size"},
            {"CSV with empty edges", ",,\n,P,\n,,", ".../.P./... ! 3: the blank rows and columns"},
            {"TSV with empty edges", "\t\t\n\tP\t\n\t\t\n", ".../.P./... ! 3: the blank rows and columns"},
            {"padded lines", "K,,P,,\n,#,,,", "K.P../.#... ! 1: the blank rows and columns"},
            {"margin", ",,\nK,.,P\n,,", "K.P ! 1: the blank rows at the edges were left out"},
            {"empty line in a sheet", "K,,\n\n,,P", "K../..P ! 3: the blank line"},
            {"notes", "K,,P,\"start, here\"\n,#,,", "K.P/.#. ! 1: \"start, here\" is no part"},
            {"statement", "A 'K' is a king.\n{\"K.\", \".P\"}\nIt goes to \"b1\".",
             "K./.P ! 1: \"A 'K' is ~ 3: \"It goes"},
            {"function", "b = reversed(['K.', '.P'])", "K./.P ! 1: ~ reversed"},
            {"slice", "b = ['K.', '.P'][::-1]", "K./.P ! 1: ~ ::-1"},
            {"flat list", "['K', '.', 'P']", "K/./P ! 1: each of these strings"},
            {"JSON key", "{\"board\": [\"K.P\"],\n\"hint\": {\"walls\": \"b1\"}}", "K.P ! 2: the key \"hint.walls\""},
            {"text above FEN", "Mind the lava\nK1p/3", "K.P/... ! 1: ~ lava"},
            {"text after FEN", "K1p/3 w - - bm Kb2;", "K.P/... ! 1: ~ bm Kb2"},
            {"address's query", "example.org/x?walls=b1&fen=K1p/3&flip=1", "K.P/... ! 1: \"walls=b1\""},
            {"PGN tag", "[Variant \"Atomic\"]\n[FEN \"K1p/3\"]", "K.P/... ! 1: the key \"Variant\""},
            {"dashes among dots", "K.P\n---", "K.P ! 2: ~ border"},
        });
    }
    void saysWhatItAssumed() { expectOutcomeLike(); }

    void refusesWithLineAndCause_data() {
        addSamples({
            {"empty", " \n\t\n", "1: the input is empty"},
            {"no board", "chessplan 1\npuzzle: tour", "2: there is no board"},
            {"prose", "Dear diary", "1: there is no board"},
            {"newer", "chessplan 3\nK.P", "1: ~ newer Chessplan"},
            {"two files", "chessplan 1\nK.P\nchessplan 1\nK.P", "3: a puzzle file starts here"},
            {"kind", "chessplan 1\npuzzle: tuor\n...", "2: ~ did you mean tour?"},
            {"no kind", "\nN..", "2: the board does not show"},
            {"two kinds", "N*P", "1: ~ capture or hop"},
            {"key twice", "title: a\ntitle: b\nK.P", "2: ~ line 1"},
            {"option", "puzzle: tour\nclosed: maybe\n...", "2: ~ yes or no"},
            {"number", "puzzle: survival\nmoves: 1,5\nN..", "2: ~ whole number"},
            {"short first row", "K.\n..P\n...", "1: ~ 2 squares"},
            {"symbol", "K..\n.é.\n..P", "2: unknown symbol ~ U+00E9) on b2"},
            {"escape", "K.\x1B\n..P", "1: unknown symbol \"\uFFFD\" (U+001B)"},
            {"foreign first row", "xxx\nK.P", "1: unknown symbol"},
            {"foreign last row", "K..\n..P\nooo", "3: unknown symbol"},
            {"text between", "K..\nand then\n..P", "2: unknown symbol"},
            {"text in a file", "chessplan 1\nmy board\n\nK.P", "2: unknown symbol ~ //"},
            {"two targets", "N*\n.*", "2: there are targets"},
            {"two boards", "K.\n.P\n\nP.\n.K", "4: ~ second board"},
            {"spaces", "K  P\n P K", "1: the spaces"},
            {"size line", "3 3\nK..\n..P", "1: ~ 2 rows"},
            {"size key", "size: 2x3\nK..\n..P", "1: ~ width comes first"},
            {"lost rank", "3 K..\n1 ..P", "1: ~ a row is missing"},
            {"lost file", "K..\n..P\nabcd", "3: this line names 4 files"},
            {"CSV gap", "Sheet,,\n,,\nK,,P", "2: this blank row"},
            {"CSV cell", ",KP,\nK,,P\n,,", "1: the cell \"KP\""},
            {"CSV ragged", "K,,\n,P\n,,", "2: ~ 2 squares"},
            {"open quote", "{\"K..\",\n \"...\",\n \"..P}", "3: ~ quotes"},
            {"foreign string", "{\"xyz\", \"K.P\"}", "1: unknown symbol"},
            {"two lists", "a = ['K.', '.P']\nb = ['P.', '.K']", "2: a second list"},
            {"FEN rank", "K3/3/3p", "1: ~ 3 squares"},
            {"FEN run", "K99999999999999999999/p", "1: the board is too large"},
            {"two FENs", "K1/1p\np1/1K", "2: ~ second FEN"},
            {"wide", std::string(1001, 'P'), "1: the board is too large"},
            {"huge size", "size: 99999999999x2", "1: ~ from 1 to 1000"},
            {"off board", "size: 3x3\npawns: d1", "2: \"d1\" is off the 3x3 board"},
            {"shared square", "size: 3x3\npawns: a1\ntarget: a1", "3: a pawn and a target"},
            {"goal size", "Nn\ngoal:\nnN.", "3: the goal is 3x1"},
            {"goal walls", "Nn#\ngoal:\n#nN", "3: a1 is a wall"},
            {"plan", "K.P\nplan: a1-b1 oops", "2: move 2"},
            {"UTF-16 with no mark", widened("K.P", "", 0, 1), "1: ~ UTF-8"},
            {"mistyped size", "chessplan 1\nsise: 3x3\nkings: a1", "3: the key \"sise\" ~ did you mean size?"},
            {"mistyped list", "size: 3x3\nkings: a1\npwans: c3", "1: the key \"pwans\" ~ did you mean pawns?"},
            {"no colon", "chessplan 1\nsize 3x3\nkings: a1", "2: ~ \"size:\""},
            {"Windows-1252 dots", "K\xB7P", "1: unknown symbol ~ not valid UTF-8"},
            {"one column", "K\n\n\nP", "4: the blank line"},
            {"blank among dots", "K,.\n,\n.,P", "2: this blank row"},
            {"gap below a header", "puzzle: hop,,\n,,\nN,,*", "2: this blank row"},
            {"gap before notes", "K,,P,,first\n,#,,,", "1: the blank column before \"first\""},
            {"dashes or items", "- K P\n- P K", "1: ~ empty square or mark a list's item"},
            {"name in a list", "b = ['K.P', EMPTY]", "1: ~ \"EMPTY]\""},
            {"name in a nested list", "b = [[E, 'K'], ['P', '.']]", "1: ~ \"E, 'K'"},
            {"repeat by a name", "b = ['K.P'] + ['...'] * n", "1: ~ never run"},
            {"name first", "b = top + ['K.P']", "1: ~ never run"},
            {"assignment", "b = ['K.P', '...']\nb[1][1] = '#'", "2: ~ never run"},
            {"lost statement", "b[0] = 'K.P'\nb[2] = '...'", "2: this row's number"},
            {"two boards in JSON", "{\"board\": [\"K.P\"], \"fen\": \"p1K/3\"}", "1: ~ \"board\" ~ or \"fen\""},
            {"objects for squares", "[[{\"type\": \"k\"}, null], [null, \"P\"]]", "1: a square cannot be an object"},
            {"a square for a goal", "{\"board\": [\"N..\"], \"goal\": \"c1\"}", "1: ~ \"target\""},
            {"count in a call", "vector<string> b = {\"K.P\", string(3, '.')};", "1: ~ never run"},
            {"codes", "[[0, 1, 0], [0, 0, 2]]", "1: these numbers may be"},
            {"notes on the left", "first,K,,P\nsecond,P,,", "1: the cell \"first\""},
            {"mistyped goal", "N.n\ngaol:\nn.N", "2: ~ did you mean goal?"},
            {"spaces in a frame", "+---+\n|K  |\n|  P|\n+---+", "2: the spaces"},
            {"two variables", "start = 'N.n'\nend = 'n.N'", "2: ~ \"start\" ~ or \"end\""},
            {"rows on one line", "K.. ... ..P", "1: ~ side by side"},
            {"rows in one string", "{\"board\": \"K.. ... ..P\"}", "1: ~ side by side"},
            {"side by side", "N..   n..\n..n   ..N", "1: ~ side by side"},
            {"rule between boards", "K.P\n...\n=====\nK..\n..P", "3: this line may divide"},
            {"no outer bars", "  |   | K\n--+---+--\n  | P | P", "1: a bar at the edge"},
            {"steps like labels", "1 . .\n. . 2\n3 . .", "2: ~ a digit stands for a square"},
            {"deep", std::string(100, '['), "1: the brackets"},
            {"tags alone", "[Event \"x\"]\nK.P", "1: this PGN has no FEN"},
            {"two games", "[FEN \"K1p/3\"]\n*\n[FEN \"p1K/3\"]", "3: a second game"},
            {"workbook", "PK\3\4", "1: ~ CSV"},
            {"binary", "K.P\n\n\1\0\2"s + "\3\4", "3: this is not text"},
        });
    }
    void refusesWithLineAndCause() { expectOutcomeLike(); }

    void readsOtherPiecesSilently_data() {
        addSamples({
            {"sliders", "r.b\n♛.P", "R.B/Q.P"},
            {"sliders' lists", "size: 3x2\nrooks: a1\nBishops:\n - b1\nqueens: c1, c2\npawns: a2", "P.Q/RBQ"},
            {"sliders' names", "rook,,Queen\n,bishop,pawn", "R.Q/.BP"},
            {"defined below", "chessplan 2\nCZZ\nc.P\nPiece c: Leaps (3, 1)\npiece Z: zebra", "CZZ/C.P"},
            {"pieces that spell", "piece A: leaps 2,2\npiece C: leaps 1,3\nABC\nP..\nCAB", "ABC/P../CAB"},
            {"letters under labels", "piece A: leaps 2,2\n2 A B\n1 P .\n  A B", "AB/P."},
            {"defined in a sheet", "\"piece C: leaps 1,3\",,\nC,.,P", "C.P"},
            {"defined across cells", "piece\u00A0C: leaps 1;3;\nC;.;P", "C.P"},
            {"defined in JSON", "{\"board\": [\"C . P\"], \"pieces\": {\"C\": \"leaps 1,3\"}}", "C.P"},
            {"defined in a dictionary", "{'board': ['C.P'], 'pieces': {'C': 'leaps 1,3'}}", "C.P"},
            {"defined in code", "board = ['CC', 'CP']\npiece_C = 'leaps 1,3'", "CC/CP"},
            {"a preset by name", "puzzle: tour\npiece: Camel\nC..", "C.."},
            {"captions like moves", "Round1\nK.P", "K.P"},
        });
    }
    void readsOtherPiecesSilently() { readsEveryFormSilently(); }

    void refusesBadPieces_data() {
        addSamples({
            {"undefined letter", "chessplan 2\nZ.P", "2: unknown symbol \"Z\" on a1 ~ \"piece Z: leaps 2,3\""},
            {"defined too early", "chessplan 1\npiece C: leaps 1,3\nC.P", "3: unknown ~ line 2: ~ \"chessplan 2\""},
            {"no step", "piece C: leaps 1,2 0,0\nC.P", "1: the step 0,0"},
            {"redefined", "piece n: leaps 1,3\nN.P", "1: N is the knight"},
            {"pawn redefined", "piece P: leaps 1,3\nN.P", "1: P is the pawn"},
            {"defined twice", "piece C: leaps 1,3\npiece C: slides 1,3\nC.P", "2: C is defined already"},
            {"long step", "piece C: leaps 1,100\nC.P", "1: the step \"1,100\" is too long ~ 99"},
            {"many steps", "piece C: leaps 0,1 0,2 0,3 0,4 0,5 slides 1,1 1,2 1,3 1,4", "1: ~ at most 8 steps"},
            {"many pieces",
             "piece A: ferz\npiece C: ferz\npiece D: ferz\npiece E: ferz\npiece F: ferz\npiece G: ferz\n"
             "piece H: ferz\npiece I: ferz\npiece J: ferz",
             "9: ~ at most 8 pieces"},
            {"half a step", "chessplan 2\npiece C: leaps 1 3", "2: \"1\" is not two whole numbers"},
            {"other verb", "piece C: jumps 1,3", "1: \"jumps\" is not leaps or slides"},
            {"no verb", "piece C: 1,3", "1: ~ whether the piece leaps or slides"},
            {"verb alone", "piece C: slides leaps 1,2", "1: ~ lacks a step"},
            {"named definition", "piece camel: leaps 1,3", "1: ~ one letter"},
            {"unknown piece", "puzzle: placement\npiece: qeen\n...", "2: ~ did you mean queen?"},
            {"undefined piece", "puzzle: tour\npiece: C\n...", "2: ~ \"piece C: leaps 1,3\""},
            {"two pieces", "puzzle: placement\npiece: Q\npiece: rook\n...", "3: ~ line 2"},
        });
    }
    void refusesBadPieces() { expectOutcomeLike(); }

    void findsTheKind() {
        QCOMPARE(readPuzzle("n.*").puzzle, puzzleOf("hop", "N.*"));
        QCOMPARE(readPuzzle("♘·♞").puzzle, puzzleOf("swap", "N.n"));
        QCOMPARE(readPuzzle("N.n", "capture").puzzle, puzzleOf("capture", "N.N"));
        QCOMPARE(readPuzzle("puzzle: game\nN..", "tour").puzzle.kind, "game");
        QVERIFY_THROWS_EXCEPTION(KindNeeded, readPuzzle("N.."));
    }

    void readsStepsInAnyOrder() {
        for (const char* steps : {"slides 0,1 leaps 1,2 2,2", "leaps 2,2 slides 1,0 leaps -2,1",
                                  "Leaps 1, 2, 2,2 and 2,1 0,1; slides 0,1 slides 0,1"}) {
            const Board board = readPuzzle(fmt::format("piece M: {0}\nM.P\npiece M: {0}", steps)).puzzle.board;
            QCOMPARE(notationOf(board.movesOf(inventedItem('M'))), "slides 0,1 leaps 1,2 2,2");
        }
    }

    void findsTheNamedPiece() {
        for (const auto& [lines, letter] : {std::pair("piece: q", 'Q'),
                                            {"piece: Rooks", 'R'},
                                            {"piece: n", 'N'},
                                            {"piece: camel", 'C'},
                                            {"piece: camel\npiece L: leaps 3,1", 'L'},
                                            {"piece: camel\npiece C: leaps 2,2", 'X'},
                                            {"piece: slides 1,1", 'B'},
                                            {"chessplan 1\npiece: Q", 'N'}}) {
            QCOMPARE(symbolOf(readPuzzle(lines + "\n..."s, "placement").puzzle.piece), letter);
        }
        const Puzzle printed = readPuzzle(".Q.\n...\nQ..", "placement").puzzle;
        QVERIFY(printed.piece == Item::Queen && printed.plan.size() == 2 && printed.board.pieces().empty());
    }

    void readsTitlesAndComments() {
        QCOMPARE(readPuzzle("title: Caf\xE9\nK.P").puzzle.title, "Caf\uFFFD");
        QCOMPARE(readPuzzle("# Week 2\nK.P").puzzle.title, "Week 2");
        QCOMPARE(readPuzzle("title: a, b,,\nK,,P").puzzle.title, "a, b");
        QCOMPARE(readPuzzle("K.P // top\n...").puzzle.comments, " top\n");
        QCOMPARE(readPuzzle("f(/* a */ x, ['K.P']) // b").puzzle.comments.substr(0, 6), " a\n b\n");
    }

    void saysWhatItRead() {
        QCOMPARE(readPuzzle("K,,P\nK,P,#").summary().text(), "Read as a spreadsheet: 3x2, 2 kings, 2 pawns, 1 wall");
        QCOMPARE(readPuzzle("[FEN \"K1p/3\"] Kb2").summary().text(),
                 "Read as PGN: 3x2, 1 king, 1 pawn, and a plan of 1 move");
    }

    void holdsAtMostFiveTimesTheInput() {
        constexpr std::size_t kBytes = 4'000'000;
        const std::vector<std::array<std::string, 3>> floods{{"K.P\n", "//\n", ""},
                                                             {"K.P\n", "// a line\n", ""},
                                                             {"K.P\n", "many words ", ""},
                                                             {"K.P\nplan: ", "a1-b1 b1-a1 ", ""},
                                                             {"[[\"K\",", "0,", "0]]"},
                                                             {"b = ['K.P'] ", "/**/", ""},
                                                             {"b = [", "'K.P',", "]"},
                                                             {"[FEN \"K1p/3\"] {", "words ", "}"},
                                                             {"", "K1p/", "3"}};
        for (const auto& [start, repeated, end] : floods) {
            std::string text = start;
            while (text.size() < kBytes) {
                text += repeated;
            }
            text += end;
            const HeapMeter meter;
            outcomeOf(text);
            QVERIFY2(meter.peakBytes() <= 5 * text.size(), fmt::format("{}: {}", repeated, meter.peakBytes()).c_str());
        }
    }

    void refusesFloodsAndReadsTheLargestBoard() {
        QVERIFY(outcomeOf(std::string(kMaxInputBytes + 1, '.')).ends_with("64 MB"));
        QVERIFY(outcomeOf(std::string(1'000'000, ',')).starts_with("1: the board is too large"));
        std::string rows;
        for (int row = 0; row < kMaxSide; ++row) {
            rows += std::string(kMaxSide, 'P') + '\n';
        }
        QCOMPARE(readPuzzle(rows).puzzle.board.count(Item::Pawn), kMaxSide * kMaxSide);
        QVERIFY(outcomeOf(rows + rows).starts_with("1001: the board is too large"));
    }

    void readsThePublishedInputs() {
        const auto accepted = filesIn(publishedPath("inputs/accept"));
        if (accepted.empty()) {
            QSKIP("../shared is absent");
        }
        const Puzzle expected = readPuzzle(readFile(publishedPath("inputs/accept/bare-grid.txt"))).puzzle;
        for (const auto& path : accepted) {
            const ReadResult result = readPuzzle(readFile(path));
            QVERIFY2(result.puzzle.asksTheSame(expected) &&
                         result.warnings.size() == (path.stem() == "notepad-ansi" ? 1 : 0),
                     path.string().c_str());
        }
    }
};

CHESSPLAN_TEST(ReaderTest)
#include "reader_test.moc"
