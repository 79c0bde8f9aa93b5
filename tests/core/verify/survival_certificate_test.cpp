#include "tests/oracles/boards.hpp"
#include "tests/oracles/certificates.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

class SurvivalCertificateTest : public QObject {
    Q_OBJECT

    using Outcome = verify::Outcome;

    static Puzzle wandering(const Board& board, int moves) {
        return {.kind = "survival", .board = board, .options = {{"moves", moves}}};
    }

    static verify::Verdict verdictOnFields(const Puzzle& puzzle, const std::string& fields) {
        return verdictOn(puzzle, R"({"certificate":1,"puzzle":"survival","plan":[],"proof":{},)" + fields + '}');
    }

private slots:
    void provesTheChanceWithOrWithoutItsFraction() {
        Random random(1);
        for (int run = 0; run < 200; ++run) {
            Board board({random.between(1, 8), random.between(1, 8)});
            scatter(board, randomPiece(board, PieceRange::Leapers, random), 1, random);
            scatter(board, Item::Wall, random.below(8), random);
            const Puzzle puzzle = wandering(board, random.below(run % 4 == 0 ? 200 : 6));
            Solution solution = solveNow(puzzle);
            QVERIFY(solution.fraction);
            QCOMPARE(verdictOn(puzzle, certificateOf(puzzle, solution)).outcome, Outcome::Proven);
            solution.fraction.reset();
            QCOMPARE(verdictOn(puzzle, certificateOf(puzzle, solution)).outcome, Outcome::Proven);
            const double chance = std::get<Probability>(solution.value).toDouble();
            solution.value = Probability{chance * (run % 2 == 0 ? 1 + 1e-8 : 1 - 1e-8) + 1e-305};
            QCOMPARE(verdictOn(puzzle, certificateOf(puzzle, solution)).outcome, Outcome::Wrong);
        }
    }

    void provesAChanceThatFadesOutOfADouble() {
        for (int moves = 508; moves < 545; ++moves) {
            const Puzzle puzzle = wandering(boardOf(".../.../N.."), moves);
            QCOMPARE(verdictOn(puzzle, certificateOf(puzzle, solveNow(puzzle))).outcome, Outcome::Proven);
        }
    }

    void provesThatAPieceWithNoMoveIsLost() {
        const Puzzle puzzle = wandering(boardOf(".../.N./..."), 1'000'000);
        QCOMPARE(verdictOn(puzzle, certificateOf(puzzle, solveNow(puzzle))).outcome, Outcome::Proven);
    }

    void refusesForgeries_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("cause");
        QTest::newRow("another fraction") << R"("status":"solved","value":0.125,"fraction":"1/8")"
                                          << "fraction";
        QTest::newRow("higher terms") << R"("status":"solved","value":0.0625,"fraction":"4/64")"
                                      << "fraction";
        QTest::newRow("too high") << R"("status":"solved","value":0.0625001,"fraction":"1/16")"
                                  << "not the chance";
        QTest::newRow("too low") << R"("status":"solved","value":0,"fraction":"1/16")"
                                 << "not the chance";
        QTest::newRow("negative") << R"("status":"solved","value":-1e-320)"
                                  << "not a chance";
        QTest::newRow("over one") << R"("status":"solved","value":1.0000000001)"
                                  << "not a chance";
        QTest::newRow("unproven") << R"("status":"unproven","value":0.5)"
                                  << "not the chance";
    }

    void refusesForgeries() {
        QFETCH(QString, fields);
        QFETCH(QString, cause);
        const verify::Verdict verdict = verdictOnFields(wandering(boardOf(".../.../N.."), 2), fields.toStdString());
        QVERIFY2(verdict.outcome == Outcome::Wrong && QString::fromStdString(verdict.cause).contains(cause),
                 verdict.cause.c_str());
    }

    void takesAnUnprovenAnswerToClaimNothing() {
        const Puzzle puzzle = wandering(boardOf(".../.../N.."), 2);
        QCOMPARE(verdictOn(puzzle, certificateOf(puzzle, {})).outcome, Outcome::Proven);
    }

    void givesUpOnAFractionThatIsTooLong() {
        const Puzzle puzzle = wandering(boardOf(".../.../N.."), 1'000'000);
        QCOMPARE(verdictOnFields(puzzle, R"("status":"solved","value":0,"fraction":"0/1")").outcome, Outcome::TooLarge);
    }

    /// Few walks get through the corridor, but in the larger room beyond it they come to outnumber the rest.
    void givesUpWhereRoundingCannotDecide() {
        const std::string wall(40, '#');
        const Board board = boardOf("###" + wall + "...../K.." + std::string(40, '.') + "...../..." + wall + ".....");
        const Puzzle puzzle = wandering(board, 600);
        Solution solution = solveNow(puzzle);
        QCOMPARE(verdictOn(puzzle, certificateOf(puzzle, solution)).outcome, Outcome::Proven);
        solution.fraction.reset();
        QCOMPARE(verdictOn(puzzle, certificateOf(puzzle, solution)).outcome, Outcome::TooLarge);
    }
};

CHESSPLAN_TEST(SurvivalCertificateTest)
#include "survival_certificate_test.moc"
