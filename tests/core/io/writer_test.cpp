#include "core/base/text.hpp"
#include "core/format/reader.hpp"
#include "core/format/writer.hpp"
#include "core/platform/files.hpp"
#include "tests/data/paths.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

namespace {

Board randomBoard(Random& random, std::span<const Item> items) {
    const int longest = random.below(10) == 0 ? 70 : 6;
    Board board({random.between(1, longest), random.between(1, longest)});
    for (const Item item : items) {
        scatter(board, item, random.below(item == Item::Target ? 2 : 5), random);
    }
    return board;
}

/// With whatever the editor can leave on a board, whether its kind allows it or not.
Puzzle randomPuzzle(Random& random) {
    const std::vector<Item> everything = builtInWhere([](Item item) { return item != Item::Empty; });
    constexpr std::array kTexts{"", "K.P", "goal:", "a: b // c", "騎士 <b>&", "\"K.\", \".P\"", "chessplan 2", "```"};
    const PuzzleKind& kind = random.pick(allKinds());
    Puzzle puzzle{.kind = std::string(kind.id), .title = random.pick(kTexts)};
    Board& board = puzzle.board = randomBoard(random, random.below(2) == 0 ? everything : kind.items);
    const auto anySquare = [&] { return Square{random.below(800), random.below(30)}; };
    if (!board.pieces().empty() && random.below(4) == 0) {
        board.put(board.pieces().front(), Item::Target);
    }
    if (kind.defaultGoal && random.below(2) == 0) {
        puzzle.goal = board;
        puzzle.goal->removeTarget();
        scatter(*puzzle.goal, Item::BlackKnight, 2, random);
    }
    for (const OptionSpec& option : kind.options) {
        // A later format's option is not written where it has its default.
        if (const int value = random.between(0, static_cast<int>(option.maximum));
            random.below(3) > 0 && (option.formatVersion == 1 || value != option.initial)) {
            puzzle.options[std::string(option.key)] = value;
        }
    }
    for (int count = random.below(4); count > 0; --count) {
        const Square from = anySquare();
        puzzle.plan.push_back({from, random.below(2) == 0 ? from : anySquare()});
        puzzle.addComment(std::string(random.below(2), ' ') + random.pick(kTexts));
        puzzle.unknownKeys.emplace_back(random.pick(std::array{"Author", "set by", "K"}), random.pick(kTexts));
    }
    return puzzle;
}

} // namespace

class WriterTest : public QObject {
    Q_OBJECT

private slots:
    void readingAfterWritingChangesNothing() {
        Random random(1);
        for (int round = 0; round < 3000; ++round) {
            const Puzzle puzzle = randomPuzzle(random);
            const std::string text = writePuzzle(puzzle);
            const ReadResult result = readPuzzle(text);
            QVERIFY2(result.puzzle == puzzle && result.isPuzzleFile, text.c_str());
        }
    }

    void everyCopiedFormReadsBack() {
        Random random(2);
        for (int round = 0; round < 3000; ++round) {
            const PuzzleKind& kind = random.pick(allKinds());
            const Puzzle puzzle{.kind = std::string(kind.id), .board = randomBoard(random, kind.items)};
            std::vector<std::string> texts{writeGrid(puzzle), writeTopCoder(puzzle)};
            if (puzzle.board.count(Item::Wall) == 0 && !puzzle.board.target()) {
                texts.push_back(writeFen(puzzle));
            }
            for (const std::string& text : texts) {
                try {
                    QVERIFY2(readPuzzle(text, kind.id).puzzle == puzzle, text.c_str());
                } catch (const InputError& error) {
                    QFAIL((text + error.what()).c_str());
                }
            }
        }
    }

    void writesTheUsualForms() {
        Puzzle puzzle = puzzleOf("capture", "K.P/...");
        QCOMPARE(writeTopCoder(puzzle), "{\"K.P\",\n \"...\"}\n");
        QCOMPARE(writeFen(puzzle), "K1p/3 w - - 0 1\n");
        puzzle.board = puzzle.board.resized({500, 500});
        puzzle.plan = {{{0, 1}, {1, 1}}, {{1, 1}, {2, 1}}};
        QCOMPARE(writePuzzle(puzzle),
                 "chessplan 1\npuzzle: capture\nsize: 500x500\nkings: a2\npawns: c2\nplan: a2-b2 b2xc2\n");
    }

    void refusesWhatAFormCannotHold() {
        Puzzle puzzle = puzzleOf("hop", "N.");
        puzzle.board.put({0, 0}, Item::Target);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, writeGrid(puzzle));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, writeTopCoder(puzzle));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, writeFen(puzzleOf("tour", "N#")));
    }

    void textsThatEndInvisiblySurviveSaving() {
        for (const char* text : {"name\uFEFF\v\nK.P", "title: a\u00A0\f\nK.P", "chessplan 1\nkey: a\u200B\v\nK.P"}) {
            const Puzzle puzzle = readPuzzle(text).puzzle;
            QVERIFY2(readPuzzle(writePuzzle(puzzle)).puzzle == puzzle, text);
        }
    }

    void noTextInjectsAKey() {
        Puzzle puzzle = puzzleOf("tour", "N..");
        puzzle.title = "a\nclosed: yes";
        puzzle.addComment("b\rclosed: yes");
        puzzle.unknownKeys = {{"closed", "yes"}, {"c\nclosed", "yes"}, {"d", "e\r\nclosed: yes"}, {"...", ""}};
        QVERIFY(readPuzzle(writePuzzle(puzzle)).puzzle.asksTheSame(puzzle));
    }

    void printableTextHasNoControls() {
        QCOMPARE(printable("a\tb\x1B[1m\u009B\u202E\xC0\x80é騎😀"), "a b\uFFFD[1m\uFFFD\uFFFD\uFFFD\uFFFDé騎😀");
    }

    /// These files were saved by the first release. They must open for good, so they are never regenerated.
    void opensFilesOfFormat1() {
        const std::map<std::string, std::string> boards{{"capture", "K..P/.#../N..P"}, {"hop", "N../.../..."},
                                                        {"swap", "N.N/.#./n.n"},       {"tour", "N../.#./..."},
                                                        {"placement", "#../.../..."},  {"survival", "N../.../..."},
                                                        {"game", "..N/.../..."}};
        std::map<std::string, Puzzle> saved;
        for (const auto& [kind, rows] : boards) {
            const ReadResult result = readPuzzle(readFile(dataPath("format-1") / (kind + ".chessplan")));
            QCOMPARE(result.puzzle.kind, kind);
            QCOMPARE(rowsOf(result.puzzle.board), rows);
            QVERIFY(!findProblem(result.puzzle));
            saved[kind] = result.puzzle;
        }
        QCOMPARE(saved["capture"].title, "Café");
        QCOMPARE(saved["capture"].comments, " A comment.\n");
        QCOMPARE(saved["capture"].unknownKeys.at(0).second, "7B");
        QCOMPARE(saved["capture"].plan.size(), 3U);
        QCOMPARE(saved["hop"].board.target(), (Square{0, 2}));
        QCOMPARE(saved["swap"].goal, boardOf("n.N/.#./n.N"));
        QCOMPARE(saved["tour"].option("closed"), 1);
        QCOMPARE(saved["placement"].plan, Plan{Move::placing({1, 1})});
        QCOMPARE(saved["survival"].option("moves"), 2);
    }
};

CHESSPLAN_TEST(WriterTest)
#include "writer_test.moc"
