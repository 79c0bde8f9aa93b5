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

Board randomBoard(Random& random, std::span<const Item> items, bool invents) {
    const int longest = random.below(10) == 0 ? 70 : 6;
    Board board({random.between(1, longest), random.between(1, longest)});
    for (const Item item : items) {
        scatter(board, item, random.below(item == Item::Target ? 2 : 5), random);
    }
    for (int count = invents ? random.between(1, 8) : 0; count > 0; --count) {
        const char letter = random.pick(std::string_view("ACDEOSXZ"));
        scatter(board, board.pieceSet().define(letter, randomMoves(PieceRange::Any, random)), random.below(4), random);
    }
    return board;
}

/// With whatever the editor can leave on a board, whether its kind allows it or not.
Puzzle randomPuzzle(Random& random) {
    const std::vector<Item> everything = builtInWhere([](Item item) { return item != Item::Empty; });
    constexpr std::array kTexts{"", "K.P", "goal:", "a: b // c", "騎士 <b>&", "\"K.\", \".P\"", "chessplan 2", "```"};
    const PuzzleKind& kind = random.pick(allKinds());
    Puzzle puzzle{.kind = std::string(kind.id), .title = random.pick(kTexts)};
    Board& board = puzzle.board =
        randomBoard(random, random.below(2) == 0 ? everything : kind.items, random.below(3) == 0);
    if (kind.namesPiece && random.below(2) == 0) {
        puzzle.piece = randomPiece(board, PieceRange::Any, random);
    }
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
            // Pieces on a bare placement are its plan.
            const bool invents = std::ranges::any_of(kind.items, isPiece) && random.below(3) == 0;
            const Puzzle puzzle{.kind = std::string(kind.id), .board = randomBoard(random, kind.items, invents)};
            std::vector<std::string> texts{writeGrid(puzzle), writeTopCoder(puzzle)};
            if (puzzle.board.count(Item::Wall) == 0 && !puzzle.board.target() &&
                puzzle.board.pieceSet() == PieceSet()) {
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
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, writeFen(puzzleOf("capture", "CP")));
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

    void newerKeysOfAnOldFileNeverCount() {
        const std::string keys = "rooks: a1\npiece: Q\npiece C: leaps 0,0\nwalls-block: no\n";
        const std::string text = "chessplan 1\npuzzle: placement\n" + keys + "\n...\n";
        ReadResult old = readPuzzle(text);
        QVERIFY(old.puzzle.asksTheSame(puzzleOf("placement", "...")) && old.warnings.size() == 4);
        QCOMPARE(writePuzzle(old.puzzle), text);
        old.puzzle.piece = Item::King;
        const Puzzle saved = readPuzzle(writePuzzle(old.puzzle)).puzzle;
        QVERIFY(saved.asksTheSame(old.puzzle));
        QCOMPARE(saved.comments, " rooks: a1\n piece: Q\n piece C: leaps 0,0\n walls-block: no\n");
    }

    void savesInVersion1WhatNeedsNoMore() {
        const Puzzle puzzle = readPuzzle("chessplan 2\npuzzle: placement\npiece: knight\nwalls-block: yes\n.#").puzzle;
        QCOMPARE(writePuzzle(puzzle), "chessplan 1\npuzzle: placement\n\n.#\n");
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
            QCOMPARE(writePuzzle(result.puzzle), readFile(dataPath("format-1") / (kind + ".chessplan")));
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

    /// Likewise, by the first release that had other pieces.
    void opensFilesOfFormat2() {
        const std::map<std::string, std::string> boards{{"capture", "R..P/B#.M/Q..P"}, {"hop", "S../.../..."},
                                                        {"swap", "N.N/.#./n.n"},       {"tour", ".../.#./..."},
                                                        {"placement", "#../.../..."},  {"survival", "Z.../..../...."},
                                                        {"game", "..N/.../..."}};
        std::map<std::string, Puzzle> saved;
        for (const auto& [kind, rows] : boards) {
            const ReadResult result = readPuzzle(readFile(dataPath("format-2") / (kind + ".chessplan")));
            QCOMPARE(result.puzzle.kind, kind);
            QCOMPARE(rowsOf(result.puzzle.board), rows);
            QVERIFY(!findProblem(result.puzzle) && result.warnings.empty());
            saved[kind] = result.puzzle;
        }
        QCOMPARE(notationOf(saved["capture"].board.movesOf(inventedItem('M'))), "slides 0,1 leaps 1,2");
        QCOMPARE(saved["capture"].comments, " rooks: b1\n");
        QCOMPARE(saved["capture"].plan.size(), 2U);
        QCOMPARE(saved["hop"].board.target(), (Square{0, 2}));
        QCOMPARE(saved["swap"].goal->nameOf(inventedItem('C')).text(), "camel");
        QCOMPARE(saved["tour"].board.nameOf(saved["tour"].piece).text(), "wazir");
        QCOMPARE(saved["placement"].piece, Item::Queen);
        QCOMPARE(saved["placement"].options, (OptionValues{{"walls-block", 0}}));
        QCOMPARE(saved["survival"].board.nameOf(inventedItem('Z')).text(), "zebra");
        QCOMPARE(saved["game"].board.pieceSet().invented().size(), 1U);
    }
};

CHESSPLAN_TEST(WriterTest)
#include "writer_test.moc"
