#include "core/puzzles/placement/proofs.hpp"
#include "tests/oracles/certificates.hpp"
#include "tests/oracles/placement_oracle.hpp"
#include "tests/support/test_registry.hpp"

#include <fmt/format.h>

using namespace chessplan;
using namespace chessplan::test;

class PlacementCertificateTest : public QObject {
    Q_OBJECT

    static Puzzle walled(Item piece, int side, int walls, std::uint64_t seed) {
        Random random(seed);
        Puzzle puzzle{.kind = "placement", .board = Board({side, side}), .piece = piece};
        scatter(puzzle.board, Item::Wall, walls, random);
        return puzzle;
    }
    static Puzzle placing(Item piece, std::string_view rows) {
        return {.kind = "placement", .board = boardOf(rows), .piece = piece};
    }
    /// Why the proof does not show the bound, or nothing.
    static std::string faultOf(const Puzzle& puzzle, int bound, std::string_view lemmas,
                               std::string_view argument = R"("drops":[],"weights":"all")") {
        constexpr std::string_view kClaim = R"("certificate":1,"puzzle":"placement","status":"unproven","plan":[])";
        const auto [outcome, cause] = verdictOn(
            puzzle, fmt::format(R"({{{},"bound":{},"proof":{{"lemmas":[{}],{}}}}})", kClaim, bound, lemmas, argument));
        return outcome == verify::Outcome::Proven ? "" : cause;
    }

private slots:
    void certifiesAnyPiece() {
        Random random(1);
        for (int trial = 0; trial < 400; ++trial) {
            const Puzzle puzzle = randomPlacement(8, random);
            const verify::Verdict verdict = verdictOn(puzzle, certificateOf(puzzle, solveNow(puzzle)));
            QVERIFY2(verdict.outcome == verify::Outcome::Proven, verdict.cause.c_str());
        }
    }

    void certifiesSearchesThatBranch() {
        int branched = 0;
        for (int seed = 1; seed <= 8; ++seed) {
            const Puzzle puzzle = walled(Item::Queen, 13, 17, seed);
            const std::string certificate = certificateOf(puzzle, solveNow(puzzle));
            branched += certificate.find("pivot") == std::string::npos ? 0 : 1;
            QCOMPARE(verdictOn(puzzle, certificate).outcome, verify::Outcome::Proven);
        }
        QVERIFY(branched > 0);
    }

    void certifiesTheBoundOfASearchThatIsCutShort() {
        for (const Item piece : {Item::King, Item::Queen}) {
            const Puzzle puzzle = walled(piece, 40, 160, 1);
            for (std::uint64_t work = 20'000; work < 3'000'000; work *= 3) {
                const Solution solution = solveNow(puzzle, {.work = work});
                QCOMPARE(solution.status, Status::Unproven);
                QCOMPARE(solution.ceiling, solution.proof.as<placement::OpenGap>()->most);
                QCOMPARE(verdictOn(puzzle, certificateOf(puzzle, solution)).outcome, verify::Outcome::Proven);
            }
        }
    }

    void givesNoProofThatDoesNotFit() {
        const Puzzle puzzle = walled(Item::Knight, 30, 0, 1);
        Budget budget({.memoryBytes = 1000});
        QVERIFY(!certify(puzzle, solveNow(puzzle), budget).hasProof);
    }

    void refusesGroupsThatHoldMore() {
        const Puzzle kings = placing(Item::King, "...");
        QCOMPARE(faultOf(kings, 2, "[0,1]"), "");
        QCOMPARE(faultOf(kings, 1, "[0,1]"), "its weights leave room for more than 1 pieces");
        QCOMPARE(faultOf(kings, 1, "[0,1,2]"), "square 2 does not attack all of its clique");
        QCOMPARE(faultOf(kings, 1, R"({"cycle":[0,1,2]})"), "square 2 does not attack the next of its cycle");
        QCOMPARE(faultOf(kings, 1, R"({"cycle":[0,1,2,1]})"), "one of its sets has a member twice");
        const Puzzle ring = placing(Item::King, "#.#/.#./#.#");
        QCOMPARE(faultOf(ring, 2, R"({"cycle":[1,3,7,5]})"), "");
        QCOMPARE(faultOf(ring, 1, R"({"cycle":[1,3,7,5]})"), "its weights leave room for more than 1 pieces");
    }

    void endsALineWhereASlideEnds() {
        constexpr std::string_view kRank = R"({"line":0,"files":1,"ranks":0})";
        QCOMPARE(faultOf(placing(Item::King, "..."), 1, kRank), "a line's step is no slide");
        Puzzle rooks = placing(Item::Rook, ".#.");
        QCOMPARE(faultOf(rooks, 1, kRank), "its weights leave room for more than 1 pieces");
        QCOMPARE(faultOf(rooks, 1, "[0,2]"), "square 2 does not attack all of its clique");
        rooks.options["walls-block"] = 0;
        QCOMPARE(faultOf(rooks, 1, kRank), "");
    }

    void refusesADropThatLosesAPiece() {
        const auto dropping = [](int bound, std::string_view drops) {
            return faultOf(placing(Item::King, "..."), bound, "", fmt::format(R"("drops":[{}],"weights":[])", drops));
        };
        QCOMPARE(dropping(2, "[0,1]"), "");
        QCOMPARE(dropping(1, "[1,0],[1,2]"), "square 1 attacks more than 0 does");
        QCOMPARE(dropping(1, "[0,1],[0,2]"), "square 0 cannot stand in for 2");
        QCOMPARE(dropping(1, "[0,1],[1,2]"), "square 1 cannot stand in for 2");
    }

    void refusesLemmasThatDoNotFollow() {
        const Puzzle kings = placing(Item::King, "...");
        QCOMPARE(faultOf(kings, 1, R"({"squares":[0,1,2],"most":1,"drops":[],"weights":[]})"),
                 "its weights leave room for more than 1 pieces");
        QCOMPARE(faultOf(kings, 1, R"([0,1],{"squares":[0,1,2],"most":1,"drops":[],"weights":[1,65536]})"),
                 "it lacks a whole number from 0 to 0 where one is due");
        QCOMPARE(faultOf(kings, 1, "[]", R"("drops":[],"weights":[0,-200000])"),
                 "it lacks a whole number from 0 to 65536 where one is due");
    }

    void refusesCasesThatMissAPlacement() {
        const auto splitting = [](int bound, int pivot, int with, int without) {
            return faultOf(placing(Item::King, "..."), bound,
                           R"([1],[1,2],{"squares":[0,2],"most":2,"drops":[],"weights":[]})",
                           fmt::format(R"("drops":[],"weights":[],"cases":{{"pivot":{},"with":{},"without":{}}})",
                                       pivot, with, without));
        };
        QCOMPARE(splitting(2, 1, 0, 2), "");
        QCOMPARE(splitting(1, 1, 0, 2), "the case with no piece on square 1 does not settle 0");
        QCOMPARE(splitting(1, 1, 0, 1), "the case with no piece on square 1 does not settle 0");
        QCOMPARE(splitting(1, 0, 2, 1), "the case with a piece on square 0 does not settle 0");
        QCOMPARE(splitting(1, 0, 1, 1), "the case with a piece on square 0 does not settle 0");
    }
};

CHESSPLAN_TEST(PlacementCertificateTest)
#include "placement_certificate_test.moc"
