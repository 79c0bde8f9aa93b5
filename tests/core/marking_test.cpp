#include "core/engine/edits.hpp"
#include "core/engine/marking.hpp"
#include "core/engine/refutation.hpp"
#include "core/format/collection.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/oracles/certificates.hpp"
#include "tests/support/test_registry.hpp"

#include <QDir>

using namespace chessplan;
using namespace chessplan::test;

class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    void starsAreHonest_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("mark");
        const auto row = [](const char* text, const char* mark) { QTest::newRow(text) << text << mark; };
        row("K.P", "untried 0");
        row("plan: a1-b1\nK.P", "unfinished 0");
        row("plan: a1-c1\nK.P", "illegal 0");
        row("plan: a1-b1 b1-c1\nK.P", "right 3");
        row("plan: a1-b1 b1-c1\npupil-help: hint\nK.P", "right 2");
        row("plan: a1-b1 b1-c1\npupil-help: shown\nK.P", "shown 0");
        row("plan: a1-b1 b1-a1 a1-b1 b1-c1\nK.P", "finished 2");
        row("plan: a1-b1 b1-a1 a1-b1 b1-c1\npupil-help: hint\nK.P", "finished 1");
        row("pupil-answer: impossible\nK.P", "wrong 0");
        row("pupil-answer: impossible\nK#P", "right 3");
        row("pupil-answer: first\nK#P", "wrong 0");
        row("puzzle: placement\npiece: K\nplan: b1\n...", "finished 2");
        row("puzzle: placement\npiece: K\nplan: a1 c1\n...", "right 3");
        row("puzzle: game\npupil-answer: first\n...\n..N", "right 3");
        row("puzzle: game\npupil-answer: second\n...\n..N", "wrong 0");
        row("puzzle: game\nplan: c1-a2\n...\n..N", "unfinished 0");
        row("puzzle: survival\nmoves: 1\npupil-answer: 2/16\n...\n..N", "right 3");
    }
    void starsAreHonest() {
        QFETCH(QString, text);
        QFETCH(QString, mark);
        const Puzzle work = readPuzzle("chessplan 2\n" + text.toStdString()).puzzle;
        const Mark given = markWork(work, solveNow(work));
        QCOMPARE(fmt::format("{} {}", given.word(), given.stars), mark.toStdString());
    }

    void noStarsAreGivenWithoutAProof() {
        const Puzzle work = readPuzzle("plan: a1-b1 b1-c1\nK.P").puzzle;
        QCOMPARE(markWork(work, {}).result, Mark::Result::Unproven);
        QCOMPARE(markWork(work, {.bound = 1}).stars, 0);
        QCOMPARE(markWork(work, {.bound = 2}).stars, 3);
    }

    void aDefaultThatIsSpeltOutIsTheSameQuestion() {
        const auto tour = [](const std::string& line) { return readPuzzle("puzzle: tour\n" + line + "\n...").puzzle; };
        QVERIFY(isSameQuestion(tour(""), tour("closed: no")) && !isSameQuestion(tour(""), tour("closed: yes")));
        QVERIFY(isSameQuestion(readPuzzle("N.n").puzzle, readPuzzle("N.n\ngoal:\nn.N").puzzle));
    }

    void aChanceIsExactOrRoundedToTwoDigits() {
        const Solution best = solveNow(readPuzzle("puzzle: survival\nmoves: 2\n...\n...\nN..").puzzle);
        for (const char* text :
             {"1/16", " 4 / 64 ", "0.0625", ".0625", "0,0625", "6.25 %", "6.3%", "0.06", "6%", "0.062", "010/160"}) {
            QVERIFY2(givesChance(text, best) == true, text);
        }
        for (const char* text : {"0", "0.1", "0.07", "0.00", "0.064", "10/161", "6.25"}) {
            QVERIFY2(givesChance(text, best) == false, text);
        }
        for (const char* text : {"", "%", ".", "1/0", "/2", "-1", "half", "1/2/3", "1e-3"}) {
            QVERIFY2(!givesChance(text, best), text);
        }
    }

    void turningAndMirroringKeepThePlanAndShiftsComeRound() {
        for (const char* text : {"plan: a1-b1 b1-c2\n#.P\nK..", "puzzle: hop\nplan: a1-c2\n..*\nN#.",
                                 "puzzle: swap\nplan: a1-c2\n.n.\nN..\ngoal:\n.nN\n..."}) {
            const Puzzle start = readPuzzle(text).puzzle;
            for (const auto& [there, back] : {std::pair(Motion::TurnLeft, Motion::TurnRight),
                                              {Motion::MirrorFiles, Motion::MirrorFiles},
                                              {Motion::MirrorRanks, Motion::MirrorRanks},
                                              {Motion::ShiftLeft, Motion::ShiftRight},
                                              {Motion::ShiftUp, Motion::ShiftDown}}) {
                Puzzle puzzle = start;
                moveBoard(puzzle, there);
                QVERIFY(puzzle != start && (there >= Motion::ShiftLeft || finishedPart(puzzle, puzzle.plan)));
                moveBoard(puzzle, back);
                QVERIFY(puzzle == start);
            }
        }
        Puzzle puzzle = puzzleOf("capture", "K.P/#..");
        moveBoard(puzzle, Motion::TurnRight);
        QCOMPARE(rowsOf(puzzle.board), "#K/../.P");
    }

    void everyLessonsParIsProven() {
        const QStringList pars{"3 4 3 5 4 5 7 6 3 7",
                               "9 4 4 8 5 7 7 6",
                               "2 3 5 6 8 8 12 20",
                               "- 5 4 - 18 - - 16",
                               "8 11 12 - 19 24 35 30",
                               "4 9 6 4 5 6 8 8",
                               "1st 2nd 2nd 1st 2nd 1st 1/2 5/32"};
        QStringList found;
        for (const QFileInfo& lesson : QDir(CHESSPLAN_SOURCE_DIR "/resources/lessons").entryInfoList(QDir::Files)) {
            QFile file(lesson.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QStringList answers;
            for (const ReadResult& read : readCollection(file.readAll().toStdString())) {
                const Puzzle& puzzle = read.puzzle;
                QVERIFY(read.warnings.empty() && !puzzle.comments.empty() && !puzzle.tag(Puzzle::kTask).empty());
                const Solution best = solveOnly(puzzle);
                QVERIFY(best.status != Status::Unproven);
                QVERIFY2(verdictOn(puzzle, certificateOf(puzzle, best)).outcome == verify::Outcome::Proven,
                         puzzle.title.c_str());
                const auto* winner = std::get_if<Winner>(&best.value);
                answers << (winner         ? (*winner == Winner::First ? "1st" : "2nd")
                            : best.count() ? QString::number(*best.count())
                                           : QString::fromStdString(best.fraction.value_or("-")));
            }
            found << answers.join(u' ');
        }
        QCOMPARE(found, pars);
    }
};

CHESSPLAN_TEST(MarkingTest)
#include "marking_test.moc"
