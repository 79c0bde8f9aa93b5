#include "tests/oracles/boards.hpp"
#include "tests/oracles/certificates.hpp"
#include "tests/support/test_registry.hpp"

#include <fmt/format.h>

using namespace chessplan;
using namespace chessplan::test;

class GameCertificateTest : public QObject {
    Q_OBJECT

    static std::string causeOf(std::string_view rows, std::string_view claim, std::string_view labels) {
        const std::string text =
            fmt::format(R"({{"certificate":1,"puzzle":"game",{},"proof":{{"labels":[{}]}}}})", claim, labels);
        return verdictOn(puzzleOf("game", rows), text).cause;
    }

private slots:
    void certifiesAnyBoard() {
        Random random(1);
        for (int trial = 0; trial < 500; ++trial) {
            Puzzle puzzle{.kind = "game", .board = Board({random.between(1, 20), random.between(1, 20)})};
            scatter(puzzle.board, Item::Knight, 1, random);
            scatter(puzzle.board, Item::Wall, random.below(puzzle.board.size().area() / 3 + 1), random);
            for (const Limits limits : {Limits{}, Limits{.work = 3}}) {
                const verify::Verdict verdict = verdictOn(puzzle, certificateOf(puzzle, solveNow(puzzle, limits)));
                QVERIFY2(verdict.outcome == verify::Outcome::Proven, verdict.cause.c_str());
            }
        }
    }

    void refusesAnotherWinnerAndLabelsThatDoNotHold() {
        constexpr std::string_view kRows = ".../..N";
        constexpr std::string_view kFirst = R"("status":"solved","value":"first","plan":[2,3])";
        constexpr std::string_view kSecond = R"("status":"solved","value":"second","plan":[2,3])";
        QCOMPARE(causeOf(kRows, kFirst, "0,0,1,0,0,1"), R"(the answer is "first")");
        QCOMPARE(causeOf(kRows, kFirst, "0,0,1"), "it does not have one label for each square");
        QCOMPARE(causeOf(kRows, kSecond, "0,0,1,0,0,1"), "its value is not the winner");
        QCOMPARE(causeOf(kRows, kSecond, "0,0,2,1,0,1"), "the label of square 3 does not follow from its moves");
        QCOMPARE(causeOf(kRows, R"("status":"unproven","value":"second","plan":[2,3])", ""),
                 "it names a winner, and does not claim to prove it");
    }

    void refusesAGameThatIsNotBestPlay() {
        // From e1, d3 is a dead end, and c2 lets the opponent go on to a1.
        constexpr std::string_view kRows = "###.#/##.##/.###N";
        constexpr std::string_view kLabels = "0,0,0,0,1, 0,0,1,0,0, 0,0,0,0,0";
        constexpr std::string_view kPlan = R"("status":"solved","value":"first","plan":[4,7,7,0])";
        QCOMPARE(causeOf(kRows, kPlan, kLabels), "its plan's move to c2 is not best play");
    }
};

CHESSPLAN_TEST(GameCertificateTest)
#include "game_certificate_test.moc"
