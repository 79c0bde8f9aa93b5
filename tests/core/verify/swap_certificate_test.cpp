#include "tests/oracles/certificates.hpp"
#include "tests/oracles/swap_oracle.hpp"
#include "tests/support/test_registry.hpp"

#include <fmt/format.h>

using namespace chessplan;
using namespace chessplan::test;

class SwapCertificateTest : public QObject {
    Q_OBJECT

    using Outcome = verify::Outcome;
    static constexpr int kImpossible = -1;

    /// The start's rows, and perhaps a space and the goal's.
    static Puzzle swapOf(const QString& boards) {
        Puzzle puzzle = puzzleOf("swap", boards.section(' ', 0, 0).toStdString());
        if (boards.contains(' ')) {
            puzzle.goal = boardOf(boards.section(' ', 1).toStdString());
        }
        return puzzle;
    }

    static verify::Verdict verdictOnSteps(const Puzzle& puzzle, int bound, const std::string& steps,
                                          std::uint64_t work = 100'000'000) {
        const std::string claim =
            bound == kImpossible ? R"("impossible")" : fmt::format(R"("unproven","bound":{})", bound);
        return verdictOn(
            puzzle,
            fmt::format(R"({{"certificate":1,"puzzle":"swap","status":{},"plan":[],"proof":[{}]}})", claim, steps),
            work);
    }

    static std::string searchFor(int bound) {
        return fmt::format(R"({{"square":0,"rule":"search","bound":{}}})",
                           bound == kImpossible ? "null" : std::to_string(bound));
    }

    static Puzzle randomPuzzle(int mostGaps, Random& random) {
        Board board = connectedBoard({5, 4}, 5, 10, random);
        const int knights = std::max(2, board.openCount() - random.between(1, mostGaps));
        scatter(board, Item::Knight, knights / 2, random);
        scatter(board, Item::BlackKnight, knights - knights / 2, random);
        return {.kind = "swap", .board = board, .goal = withKnightsShuffled(board, random)};
    }

    static int optimumOf(const Puzzle& puzzle) {
        return swapByPlainSearchWithin(puzzle.board, *puzzle.goal, 100'000).value().value_or(kImpossible);
    }

private slots:
    void provesEachKindOfAnswer_data() {
        QTest::addColumn<QString>("boards");
        QTest::addColumn<QString>("words");
        QTest::newRow("done") << "Nn Nn"
                              << R"("proof":[])";
        QTest::newRow("counts") << "n.../..../N..N"
                                << R"("proof":[])";
        QTest::newRow("sealed") << ".../Nn. .../.nN"
                                << "count";
        QTest::newRow("full") << "nnnn/nnnn/NNNN/NNNN"
                              << "count";
        QTest::newRow("corridor") << "N...n/....."
                                  << "passage";
        QTest::newRow("dead end") << "nnnnn/nnn.n/n#nnn/nnnnn/Nnnnn nnnnn/nnn.n/n#nnn/nnnnn/nNnnn"
                                  << "passage";
        QTest::newRow("crossed ring") << "n.n/.../N.N n.N/.../N.n"
                                      << "ring";
        QTest::newRow("Guarini") << "n.n/.../N.N"
                                 << "ring";
        QTest::newRow("ten squares") << "n###/...N/nN.#/..##"
                                     << "search";
        QTest::newRow("room") << "n.../..../..../...N"
                              << "potentials";
        QTest::newRow("two regions") << "Nn.../..... ...../..Nn."
                                     << "},{";
    }

    void provesEachKindOfAnswer() {
        QFETCH(QString, boards);
        QFETCH(QString, words);
        const Puzzle puzzle = swapOf(boards);
        const std::string certificate = certificateOf(puzzle, solveNow(puzzle));
        QVERIFY2(QString::fromStdString(certificate).contains(words), certificate.c_str());
        QVERIFY2(verdictOn(puzzle, certificate).outcome == Outcome::Proven, certificate.c_str());
    }

    void provesTheBoundWhereverTheSolverStops() {
        const Puzzle puzzle = swapOf("nnnnn/...../...../...../NNNNN");
        std::int64_t bound = 0;
        for (std::uint64_t work = 1; bound < 22; work += work / 2 + 1) {
            const Solution solution = solveNow(puzzle, {.work = work});
            bound = *solution.bound;
            QCOMPARE(verdictOn(puzzle, certificateOf(puzzle, solution)).outcome, Outcome::Proven);
        }
    }

    void refusesForgeries_data() {
        QTest::addColumn<QString>("boards");
        QTest::addColumn<int>("bound");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* boards, int bound, const QString& steps, const char* cause) {
            QTest::newRow(name) << boards << bound << steps << cause;
        };
        const char* const guarini = "n.n/.../N.N";
        const char* const room = "n.../..../..../...N";
        const QString ring = R"({"square":0,"rule":"ring"})";
        const QString potentials = R"({"square":0,"rule":"potentials","white":[%1],"black":[%2]})";
        const QString passage = R"({"square":0,"rule":"passage","heights":[0,0],"lowest":%1})";
        row("no step", guarini, 1, "", "shows that 0 moves");
        row("a region twice", guarini, 32, ring + R"(,{"square":2,"rule":"ring"})", "c1 starts no new region");
        row("a wall", "n.n/.#./N.N", 0, R"({"square":4,"rule":"ring"})", "b2 starts no new region");
        row("even counts", guarini, kImpossible, R"({"square":0,"rule":"count"})", "no obstacle");
        row("full and finished", "Nn Nn", kImpossible, R"({"square":0,"rule":"count"})", "no obstacle");
        row("a seed elsewhere", guarini, 0, potentials.arg("4,0", ""), "b2 is outside");
        row("a seed in an earlier region", guarini, 0,
            R"({"square":4,"rule":"potentials","white":[],"black":[]},)" + potentials.arg("4,0", ""), "b2 is outside");
        row("a cliff", room, 5, potentials.arg("3,0,12,99", "12,0,3,99"), "shows that 4 moves");
        row("a huge height", room, 4, potentials.arg("3,4000000000", ""), "whole number");
        row("no ring", room, 4, ring, "not a ring");
        row("a ring that turns", guarini, 17, ring, "shows that 16 moves");
        row("a wide passage", room, kImpossible, passage.arg(1), "room for knights to pass");
        row("the same order", "..n../N.... ..N../....n", kImpossible, passage.arg(1), "no knight needs to pass");
        row("all the knights", "..n../N....", kImpossible, passage.arg(2), "whole number");
        row("nothing to search", "n.n/.../N.N n.n/.../N.N", 1, searchFor(1).c_str(), "finished");
        row("a short search", guarini, 16, searchFor(14).c_str(), "shows that 14 moves");
    }

    void refusesForgeries() {
        QFETCH(QString, boards);
        QFETCH(int, bound);
        QFETCH(QString, steps);
        QFETCH(QString, cause);
        const verify::Verdict verdict = verdictOnSteps(swapOf(boards), bound, steps.toStdString());
        QVERIFY2(verdict.outcome == Outcome::Wrong && QString::fromStdString(verdict.cause).contains(cause),
                 verdict.cause.c_str());
    }

    void searchesToExactlyTheOptimum() {
        Random random(1);
        for (int run = 0; run < 150; ++run) {
            const Puzzle puzzle = randomPuzzle(8, random);
            const int optimum = optimumOf(puzzle);
            QCOMPARE(verdictOn(puzzle, certificateOf(puzzle, solveNow(puzzle))).outcome, Outcome::Proven);
            for (const int bound : {optimum, optimum + 1, optimum + 2, kImpossible}) {
                const bool holds = optimum == kImpossible || bound == optimum;
                QCOMPARE(verdictOnSteps(puzzle, bound, searchFor(bound)).outcome,
                         holds ? Outcome::Proven : Outcome::Wrong);
            }
        }
    }

    void findsNoPassageThatAPlanGetsThrough() {
        Random random(2);
        int proven = 0;
        for (int run = 0; run < 100; ++run) {
            const Puzzle puzzle = randomPuzzle(3, random);
            const int optimum = optimumOf(puzzle);
            for (const Square seed : puzzle.board.pieces()) {
                for (int lowest = 1; lowest < std::ssize(puzzle.board.pieces()); ++lowest) {
                    const std::string step =
                        fmt::format(R"({{"square":0,"rule":"passage","heights":[{},0],"lowest":{}}})",
                                    puzzle.board.size().index(seed), lowest);
                    if (verdictOnSteps(puzzle, kImpossible, step).outcome == Outcome::Proven) {
                        QCOMPARE(optimum, kImpossible);
                        ++proven;
                    }
                }
            }
        }
        QVERIFY(proven > 20);
    }

    void givesUpOnALargeSearch() {
        const Puzzle puzzle{.kind = "swap", .board = facingRanks({8, 8}, 2)};
        QCOMPARE(verdictOnSteps(puzzle, 200, searchFor(200), 100'000).outcome, Outcome::TooLarge);
    }

    void blamesNoEarlierSearchForAStepThatTakesTooLong() {
        std::string seeds = "4,0";
        for (int seed = 0; seed < 2000; ++seed) {
            seeds += ",4,0";
        }
        const std::string steps =
            searchFor(0) + R"(,{"square":4,"rule":"potentials","black":[],"white":[)" + seeds + "]}";
        QCOMPARE(verdictOnSteps(swapOf("n.n/.../N.N"), 0, steps).outcome, Outcome::Proven);
        QCOMPARE(verdictOnSteps(swapOf("n.n/.../N.N"), 0, steps, 1000).outcome, Outcome::Unreadable);
    }

    void keepsARegionWithinItsMemory() {
        const Puzzle puzzle{.kind = "swap", .board = facingRanks({100, 100}, 1)};
        Budget budget({.memoryBytes = 100'000});
        constexpr std::string_view kText = R"({"certificate":1,"puzzle":"swap","status":"unproven","plan":[],)"
                                           R"("proof":[{"square":0,"rule":"potentials","white":[],"black":[]}]})";
        QCOMPARE(verdictOn(puzzle, kText).outcome, Outcome::Proven);
        QCOMPARE(verify::check(puzzle, kText, budget).outcome, Outcome::Unreadable);
    }
};

CHESSPLAN_TEST(SwapCertificateTest)
#include "swap_certificate_test.moc"
