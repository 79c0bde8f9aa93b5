#include "tests/oracles/boards.hpp"
#include "tests/oracles/certificates.hpp"
#include "tests/support/test_registry.hpp"

#include <fmt/format.h>

using namespace chessplan;
using namespace chessplan::test;

class HopCertificateTest : public QObject {
    Q_OBJECT

    static std::string causeOf(std::string_view rows, std::string_view claim, std::string_view labels) {
        const std::string text =
            fmt::format(R"({{"certificate":1,"puzzle":"hop",{},"proof":{{"labels":[{}]}}}})", claim, labels);
        return verdictOn(puzzleOf("hop", rows), text).cause;
    }

private slots:
    void certifiesAnyPieceAndAnyAnswerThatIsCutShort() {
        Random random(1);
        for (int trial = 0; trial < 500; ++trial) {
            Puzzle puzzle{.kind = "hop", .board = Board({random.between(2, 14), random.between(1, 14)})};
            scatter(puzzle.board, randomPiece(puzzle.board, PieceRange::Any, random), 1, random);
            scatter(puzzle.board, Item::Target, 1, random);
            scatter(puzzle.board, Item::Wall, random.below(puzzle.board.size().area() / 2), random);
            for (const Limits limits : {Limits{}, Limits{.work = 3}, Limits{.memoryBytes = 1}}) {
                const verify::Verdict verdict = verdictOn(puzzle, certificateOf(puzzle, solveNow(puzzle, limits)));
                QVERIFY2(verdict.outcome == verify::Outcome::Proven, verdict.cause.c_str());
            }
        }
    }

    void refusesLabelsThatDoNotHold() {
        constexpr std::string_view kTwoMoves = R"("status":"solved","value":2,"plan":[0,1,1,2])";
        QCOMPARE(causeOf("K.*", kTwoMoves, "2,1,0"), "the answer is 2");
        QCOMPARE(causeOf("K.*", kTwoMoves, "2,1"), "it does not have one label for each square");
        QCOMPARE(causeOf("K.*..", kTwoMoves, "2,1,[0,3]"), "the answer is 2");
        QCOMPARE(causeOf("K.*", kTwoMoves, "2,1,[0,2]"), "it lacks a whole number from 0 to 1 where one is due");
        QCOMPARE(causeOf("K.*", kTwoMoves, "2,1,1"), "the target's label is not 0");
        QCOMPARE(causeOf("K.*", kTwoMoves, "1,1,0"), "the piece's label is less than is claimed");
        QCOMPARE(causeOf("K.*", kTwoMoves, "2,0,0"), "a move from square 0 lowers the label by more than 1");
        QCOMPARE(causeOf("R.*", kTwoMoves, "2,1,0"), "a move from square 0 lowers the label by more than 1");
        QCOMPARE(causeOf("*.R", R"("status":"unproven","bound":2,"plan":[])", "0,1,2"),
                 "a move from square 2 lowers the label by more than 1");
    }

    void refusesARegionThatIsNotClosed() {
        constexpr std::string_view kImpossible = R"("status":"impossible","plan":[])";
        QCOMPARE(causeOf("R#*", kImpossible, "-1,0,0"), "it is impossible");
        QCOMPARE(causeOf("R#*", kImpossible, "9,0,0"), "the piece's label is less than is claimed");
        QCOMPARE(causeOf("R.*", kImpossible, "-1,-1,0"), "a move from square 1 lowers the label by more than 1");
    }
};

CHESSPLAN_TEST(HopCertificateTest)
#include "hop_certificate_test.moc"
