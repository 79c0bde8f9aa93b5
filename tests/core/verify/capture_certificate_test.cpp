#include "core/puzzles/capture/solver.hpp"
#include "tests/breeding/breeder.hpp"
#include "tests/oracles/capture_oracle.hpp"
#include "tests/oracles/certificates.hpp"
#include "tests/support/test_registry.hpp"

#include <fmt/format.h>

using namespace chessplan;
using namespace chessplan::test;

class CaptureCertificateTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view kPassed = "it has no plan, and none is better than ";

    static std::string textOf(int bound, std::string_view regions, std::string_view stuck = "") {
        return fmt::format(R"({{"certificate":1,"puzzle":"capture","status":{},"plan":[],)"
                           R"("proof":{{"stuck":[{}],"regions":[{}]}}}})",
                           bound < 0 ? R"("impossible")" : fmt::format(R"("unproven","bound":{})", bound), stuck,
                           regions);
    }
    static std::string causeOf(std::string_view rows, int bound, std::string_view regions,
                               std::string_view stuck = "") {
        return verdictOn(puzzleOf("capture", rows), textOf(bound, regions, stuck)).cause;
    }
    static Budget::Shortage shortageOf(std::string_view rows, int bound, std::string_view regions, Limits limits) {
        Budget budget(limits);
        verify::check(puzzleOf("capture", rows), textOf(bound, regions), budget);
        return budget.shortage();
    }
    static std::string region(std::string_view pieces, std::string_view pawns, std::int64_t bound,
                              std::string_view cases = R"({"nearby":[9,9]})") {
        return fmt::format(R"({{"pieces":[{}],"pawns":[{}],"bound":{},"cases":[{}]}})", pieces, pawns, bound, cases);
    }
    /// The nodes are the two pawns, the king and the sink. The optimum is 4.
    static std::string causeOfRoutes(int bound, std::string_view routes) {
        return causeOf("K.P.P", bound,
                       region("0", "2,4", bound, fmt::format(R"({{"nearby":[9],"routes":{}}})", routes)));
    }
    static std::string causeOfProgram(int bound, std::string_view cuts, std::string_view steps) {
        return causeOfRoutes(bound, fmt::format(R"({{"by":"program","cuts":[{}],"steps":[{}]}})", cuts, steps));
    }

    /// Those of the words that are in no certificate of these solutions, or why one is refused.
    static std::string lacking(std::vector<std::string> words, std::ptrdiff_t count,
                               const std::function<Board()>& nextBoard, capture::SolverOptions options,
                               Limits limits = {}) {
        for (; count > 0; --count) {
            const Puzzle puzzle{.kind = "capture", .board = nextBoard()};
            Budget budget(limits);
            const std::string text = certificateOf(puzzle, capture::solveBoard(puzzle.board, budget, {}, options));
            if (const verify::Verdict verdict = verdictOn(puzzle, text); verdict.outcome != verify::Outcome::Proven) {
                return verdict.cause + ": " + rowsOf(puzzle.board);
            }
            std::erase_if(words, [&](const std::string& word) { return text.find(word) != std::string::npos; });
        }
        return words.empty() ? "" : words[0];
    }

private slots:
    void certifiesBranchAndCut_data() {
        QTest::addColumn<bool>("keepsSteps");
        QTest::addColumn<int>("threads");
        QTest::newRow("run again") << false << 1;
        QTest::newRow("kept, on threads") << true << 3;
    }
    void certifiesBranchAndCut() {
        QFETCH(const bool, keepsSteps);
        QFETCH(const int, threads);
        Random random(1);
        const auto board = [&] { return randomCaptureBoard({{20, 20}, 2, 2, 60, 30}, random); };
        QCOMPARE(lacking({R"("pawn")", R"("edge")", R"("teeth")", R"(["split")"}, 12, board, {},
                         {.threads = threads, .keepsSteps = keepsSteps}),
                 "");
    }

    void certifiesALoneKnightsParity() {
        Random random(1);
        const auto board = [&] { return randomCaptureBoard({{32, 32}, 0, 1, 100}, random); };
        QCOMPARE(lacking({R"("parity")"}, 40, board, {}), "");
    }

    void certifiesBlocking() {
        const auto bred = breed(*std::ranges::find(allSpecies(), "capture", &Species::name), 2, 2000).survivors;
        const auto board = [&, next = bred.begin()]() mutable { return next++->board; };
        QCOMPARE(lacking({R"("idle":1)", R"("idle":2)", R"("stop":true)", R"("stop":false)", R"("impossible")"},
                         std::ssize(bred), board, {.usesJointSearch = false}),
                 "");
    }

    void certifiesOpenBoardsWithoutSearchingThem() {
        Random random(3);
        const auto board = [&] { return randomCaptureBoard({{300, 200}, 0, 2, 30, 0}, random); };
        QCOMPARE(lacking({R"("nearby":[0])"}, 2, board, {}), "");
        // From the corner, b2 is four moves away.
        QCOMPARE(
            lacking({R"("value":4)"}, 1,
                    [] { return boardOf("......../......../......../......../......../......../.P....../N......."); },
                    {}),
            "");
    }

    void certifiesABoundFromShortSearches() {
        Random random(4);
        const auto board = [&] { return randomCaptureBoard({{220, 220}, 1, 0, 450, 9000}, random); };
        QCOMPARE(lacking({R"("nearby":[40])"}, 1, board, {}, {.work = 40'000'000, .keepsSteps = true}), "");
    }

    void refusesRegionsThatDoNotAddUp() {
        const std::string left = region("0", "2", 2);
        QCOMPARE(causeOf("K.P#K.P", 4, left + ',' + region("4", "6", 2)), fmt::format("{}4", kPassed));
        QCOMPARE(causeOf("K.P#K.P", 4, left), "its regions need only 2 moves");
        QCOMPARE(causeOf("K.P#K.P", 4, left + ',' + left), "a1 is in two regions");
        QCOMPARE(causeOf("K.P.K.P", 4, left + ',' + region("4", "6", 2)), "it overlooks a piece that can get to g1");
        QCOMPARE(causeOf("K.PK", 2, left), "it overlooks a piece that can get to c1");
        QCOMPARE(causeOf("K.PK", 2, left, "3"), "the piece on d1 is not stuck");
        QCOMPARE(causeOf("K.P.", 2, left, "1"), "no piece stands on b1");
        QCOMPARE(causeOf("KP.", 2, left), "no pawn stands on c1");
        QCOMPARE(causeOf(".KP", 2, left), "no free piece stands on a1");
    }

    void refusesGroupsThatDoNotFail() {
        constexpr std::int64_t kNever = std::int64_t{1} << 40;
        QCOMPARE(causeOf("K#P", -1, region("", "2", kNever)), "it is impossible");
        QCOMPARE(causeOf("K.P", -1, region("", "2", kNever)), "it overlooks a piece that can get to c1");
        QCOMPARE(causeOf("K.P", -1, region("0", "2", kNever)),
                 "its search leaves open a plan of fewer moves, which it meets after 2");
        QCOMPARE(causeOf("KP#PK", -1, region("0", "3", kNever) + ',' + region("4", "1", kNever)),
                 "its groups do not all fail to get to one pawn");
    }

    void refusesCasesThatDoNotHold() {
        // The king needs 2 moves, and the knight 1 to get out of its way.
        const auto cause = [](int bound, std::string_view cases) {
            return causeOf(".#../KNP.", bound, region("0,1", "2", bound, cases));
        };
        const std::string leaf = R"(,{"nearby":[9,9],"routes":{"by":"table"}})";
        QCOMPARE(cause(3, R"({"split":1,"idle":1})" + leaf + leaf), fmt::format("{}3", kPassed));
        QCOMPARE(cause(3, R"({"split":1,"idle":1})" + leaf), "it leaves a case open");
        QCOMPARE(cause(2, leaf.substr(1) + leaf), "it has a step after its last case");
        QCOMPARE(cause(3, R"({"split":3,"idle":1})"), "it has no piece on d1 to split on");
        QCOMPARE(cause(4, R"({"split":1,"idle":2})" + leaf + leaf), "the piece on b1 can make way in 1 moves");
        const std::string group = R"({"nearby":[9,9],"members":[0,1],"radius":9,"positions":[)";
        QCOMPARE(cause(3, group + "]}"), fmt::format("{}3", kPassed));
        QCOMPARE(cause(4, group + "]}"), "its search leaves open a plan of fewer moves, which it meets after 3");
        QCOMPARE(
            cause(4,
                  group + R"({"members":[[0,0],[1,0]],"taken":[],"stop":false,"bound":4,"routes":{"by":"table"}}]})"),
            "its bound on routes is 2, where 4 is needed");
    }

    void letsAPawnStopASlideOnlyWhereNoOtherPieceCanTakeIt() {
        QCOMPARE(causeOf("..P./..../R.PP", 4, region("0", "2,3,10", 4)), fmt::format("{}4", kPassed));
        QCOMPARE(causeOf("..P./..../R.PP", 4,
                         region("0", "2,3,10", 4, R"({"nearby":[9],"members":[0],"radius":9,"positions":[]})")),
                 "its search leaves open a plan of fewer moves, which it meets after 3");
    }

    void dropsAMoveThatCapturesNothingWithoutMeasuringFromIt() {
        Puzzle puzzle = puzzleOf("capture", "..P./..../R.PP");
        puzzle.board = puzzle.board.resized({100, 100});
        QCOMPARE(verdictOn(puzzle, textOf(4, region("0", "2,3,202", 4)), 1'000'000).cause, fmt::format("{}4", kPassed));
    }

    void countsTheMemoryOfOnePositionsSuccessors() {
        std::string row = "K";
        std::string kings = "0";
        for (int square = 3; square < 900; square += 3) {
            row += "..K";
            kings += fmt::format(",{}", square);
        }
        QCOMPARE(shortageOf(row + "...P", 5, region(kings, "901", 5), {.work = 100'000, .memoryBytes = 200'000}),
                 Budget::Shortage::Memory);
    }

    void countsTheWorkOfATableWithNoPieces() {
        const std::string table = R"({"nearby":[],"routes":{"by":"table"}})";
        QCOMPARE(
            shortageOf(std::string(12, 'P'), 13, region("", "0,1,2,3,4,5,6,7,8,9,10,11", 13, table), {.work = 999}),
            Budget::Shortage::Work);
    }

    void refusesBoundsOnRoutesThatDoNotHold() {
        QCOMPARE(causeOfRoutes(4, R"({"by":"forest","tolls":[]})"), fmt::format("{}4", kPassed));
        QCOMPARE(causeOfRoutes(5, R"({"by":"forest","tolls":[500,0,9000]})"),
                 "its bound on routes is 4, where 5 is needed");
        QVERIFY(
            causeOfRoutes(5, R"({"by":"forest","tolls":[0,-9000,0]})").starts_with("it lacks a whole number from 0"));
        QCOMPARE(causeOfRoutes(5, R"({"by":"table"})"), "its bound on routes is 4, where 5 is needed");
        QCOMPARE(causeOfRoutes(5, R"({"by":"faith"})"), "it bounds routes in an unknown way");
    }

    void refusesProgramsThatDoNotHold() {
        const std::string four = R"(["bound",[16777216,16777216,16777216,-16777216],[]],["end"])";
        QCOMPARE(causeOfProgram(4, "", four), fmt::format("{}4", kPassed));
        QCOMPARE(causeOfProgram(5, "", four), "it ends a case that may hold cheaper routes");
        QCOMPARE(causeOfProgram(4, "", R"(["split",0,0,1,1],)" + four), "it leaves a case open");
        QCOMPARE(causeOfProgram(4, "", four + ',' + four), "it has a step after its last case");
        QVERIFY(causeOfProgram(5, R"({"layer":0,"handle":[2]})", R"(["bound",[0,0,0,0],[[0,-1]]])")
                    .starts_with("it lacks"));
        const auto cause = [](std::string_view cut) { return causeOfProgram(5, cut, ""); };
        QCOMPARE(cause(R"({"layer":0,"handle":[0,2],"pawn":0})"), "a loop cut does not hold");
        QCOMPARE(cause(R"({"layer":0,"handle":[0],"pawn":1})"), "a loop cut does not hold");
        QCOMPARE(cause(R"({"layer":0,"handle":[2,3]})"), "it lacks a whole number from 0 to 2 where one is due");
        QCOMPARE(cause(R"({"layer":0,"edge":[0,1,2]})"), "an edge cut names no edge");
        QCOMPARE(cause(R"({"layer":0,"edge":[2,3]})"), "an edge cut names no edge");
        QCOMPARE(cause(R"({"handle":[0,2],"teeth":[[0,1]]})"), "a cut with teeth has the wrong parity");
        QCOMPARE(cause(R"({"handle":[0],"teeth":[[]]})"), "a tooth is empty");
    }

    void chargesForTheWrongColourOnlyWhereThatHolds() {
        // With 1 more for either end, which holds for a target of 3 or 5, the multipliers show 5.
        const auto causeWith = [](std::string_view rows, int bound, int target) {
            return causeOf(
                rows, bound,
                region("0", rows == "K.P.P" ? "2,4" : "2,7", bound,
                       fmt::format(R"({{"nearby":[9],"routes":{{"by":"program","parity":{},"cuts":[],"steps":[)"
                                   R"(["bound",[16777216,16777216,16777216,0],[]],["end"]]}}}})",
                                   target)));
        };
        QCOMPARE(causeWith("K.P.P", 4, 3), fmt::format("{}4", kPassed));
        QCOMPARE(causeWith("K.P.P", 5, 4), "it ends a case that may hold cheaper routes");
        QCOMPARE(causeWith("K.P.P", 5, 5), "it ends a case that may hold cheaper routes");
        QVERIFY(causeWith("K.P.P", 5, 3).starts_with("it lacks a whole number from 4"));
        QCOMPARE(causeWith("..P../K.P..", 3, 2), "colours do not alternate");
    }
};

CHESSPLAN_TEST(CaptureCertificateTest)
#include "capture_certificate_test.moc"
