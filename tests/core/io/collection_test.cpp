#include "core/format/collection.hpp"
#include "core/format/writer.hpp"
#include "core/rules/registry.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

class CollectionTest : public QObject {
    Q_OBJECT

    static inline const std::string kFirst = "chessplan 1\npuzzle: capture\ntitle: One\n\nK.P\n";
    static inline const std::string kSecond = "chessplan 2\npuzzle: hop\n// why\n\nR.*\n";
    static inline const std::string kBroken = "chessplan 1\npuzzle: capture\n\nK.P\nK?\n";

    static std::vector<Puzzle> read(std::string_view text) {
        std::vector<Puzzle> puzzles;
        std::ranges::transform(readCollection(text), std::back_inserter(puzzles), &ReadResult::puzzle);
        return puzzles;
    }

private slots:
    void catMakesOneHoweverTheFilesWereSaved() {
        const std::vector expected{readPuzzle(kFirst).puzzle, readPuzzle(kSecond).puzzle};
        const auto withEnds = [](const std::string& text, const char* end) {
            return QByteArray::fromStdString(text).replace("\n", end).toStdString();
        };
        const std::string unended = kFirst.substr(0, kFirst.size() - 1);
        const std::array texts{kFirst + kSecond,
                               kFirst + "\n\n" + kSecond,
                               unended + kSecond,
                               "\uFEFF" + kFirst + "\uFEFF" + kSecond,
                               unended + "\uFEFF" + kSecond,
                               withEnds(kFirst, "\r\n") + kSecond,
                               withEnds(kFirst + kSecond, "\r")};
        for (const std::string& text : texts) {
            QVERIFY2(read(text) == expected, text.c_str());
        }
        QCOMPARE(read(kFirst + "// the end" + kSecond).size(), 2U);
        QCOMPARE(read("chessplan 1\ntitle: see a.chessplan 2\npuzzle: capture\n// b.chessplan 1\nK.P\n").size(), 1U);
    }

    void aBrokenPuzzleCostsOnlyItselfAndKeepsItsText() {
        const std::string future = "chessplan 3\npuzzle: go\n";
        const std::vector<ReadResult> results = readCollection(kFirst + kBroken + future + kSecond);
        QCOMPARE(results.size(), 4U);
        QVERIFY(!findProblem(results[0].puzzle) && !findProblem(results[3].puzzle));
        QCOMPARE(results[1].boardLine, 10);
        QCOMPARE(results[3].boardLine, 17);
        QVERIFY(findProblem(results[2].puzzle)->text().find("newer Chessplan") != std::string::npos);
        const std::string saved = writeCollection(puzzlesOf(results));
        QVERIFY(saved.starts_with("chessplan 2\n"));
        QVERIFY(saved.find(kBroken) != std::string::npos && saved.find(future) != std::string::npos);
        QCOMPARE(writeCollection(puzzlesOf(readCollection(saved))), saved);
        QVERIFY_THROWS_EXCEPTION(InputError, readCollection(kBroken));
    }

    void aBrokenStartDoesNotSpoilWhatItIsMovedBehind() {
        Collection puzzles = puzzlesOf(readCollection("Dear class,\n" + kFirst + kSecond));
        QVERIFY(puzzles[0]->unread);
        std::ranges::reverse(puzzles);
        const std::vector<Puzzle> again = read(writeCollection(puzzles));
        QVERIFY(again[0] == *puzzles[0]);
        QCOMPARE(again[1].comments, " Dear class,\n");
    }

    void noSlipCostsAPuzzleOnSaving() {
        Random random(18);
        const std::string whole = kFirst + kSecond + kBroken + kFirst;
        for (int round = 0; round < 3000; ++round) {
            std::string text = whole;
            for (int slips = random.between(1, 3); slips > 0; --slips) {
                const int size = static_cast<int>(text.size());
                text.replace(random.below(size), random.below(4), text.substr(random.below(size), random.below(14)));
            }
            std::vector<ReadResult> results;
            try {
                results = readCollection(text);
            } catch (const InputError&) {
                continue; // just one version line is left
            }
            const std::vector<Puzzle> saved = read(writeCollection(puzzlesOf(results)));
            QVERIFY2(std::ranges::equal(saved, results, {}, &Puzzle::board,
                                        [](const auto& each) { return each.puzzle.board; }),
                     text.c_str());
        }
    }

    void warningsNameTheLinesOfTheWholeFile() {
        const auto results = readCollection(kFirst + "chessplan 1\npuzzle: capture\ntitle: \xff\ncolour: red\nK.P\n");
        QVERIFY(results[0].warnings.empty());
        QCOMPARE(results[1].warnings.size(), 2U);
        QCOMPARE(results[1].warnings[0].line, 8);
        QCOMPARE(results[1].warnings[1].line, 9);
    }

    void tagsSurviveSavingAndLeaveTheVersionAlone() {
        const ReadResult result = readPuzzle("chessplan 1\nTask: Look\ntask: // twice: a1\nopen-as: Pupil\nK.P\n");
        QVERIFY(result.warnings.empty());
        QCOMPARE(result.puzzle.tag(Puzzle::kTask), "Look // twice: a1");
        QVERIFY(opensForPupils(puzzlesOf({result})));
        const std::string saved = writePuzzle(result.puzzle);
        QVERIFY(saved.starts_with("chessplan 1\n") && readPuzzle(saved).puzzle == result.puzzle);
        QCOMPARE(readPuzzle("chessplan 1\nopen-as: pupils\nK.P\n").warnings.size(), 1U);
    }

    void aFewBytesCannotAskForGigabytes() {
        std::string text;
        for (int copy = 0; copy < 201; ++copy) {
            text += "chessplan 1\npuzzle: tour\nsize: 1000x1000\n";
        }
        QVERIFY_THROWS_EXCEPTION(InputError, readCollection(text));
    }
};

CHESSPLAN_TEST(CollectionTest)
#include "collection_test.moc"
