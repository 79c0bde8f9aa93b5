#include "core/puzzles/tour/certificate.hpp"
#include "core/puzzles/tour/proofs.hpp"
#include "core/puzzles/tour/propagator.hpp"
#include "core/puzzles/tour/sat_search.hpp"
#include "tests/oracles/certificates.hpp"
#include "tests/oracles/tour_oracle.hpp"
#include "tests/support/test_registry.hpp"

#include <QRegularExpression>
#include <numeric>

using namespace chessplan;
using namespace chessplan::test;

namespace {

bool isTourVerified(const Puzzle& puzzle, const Solution& solution) {
    return verdictOn(puzzle, certificateOf(puzzle, solution)).outcome == verify::Outcome::Proven;
}

/// Why the steps do not show that there is no tour, or nothing.
std::string faultInSteps(const Puzzle& puzzle, const std::string& steps) {
    const auto [outcome, cause] = verdictOn(puzzle, certificateOfNoTour('[' + steps + ']'));
    return outcome == verify::Outcome::Proven ? "" : cause;
}

} // namespace

class TourCertificateTest : public QObject {
    Q_OBJECT

private slots:
    void verifiesRectangles() {
        for (int index = 0; index < 9 * 5; ++index) {
            const Board board({index % 9 + 1, index / 9 + 1});
            for (const Item piece : {Item::Knight, Item::King}) {
                for (const std::optional<Square> start :
                     {std::optional<Square>(), {board.size().square(index / 3 % board.size().area())}}) {
                    for (const bool isClosed : {false, true}) {
                        const Puzzle puzzle = tourPuzzle(board, isClosed, start, piece);
                        const Solution solution = solveNow(puzzle);
                        QVERIFY2(isTourVerified(puzzle, solution), rowsOf(puzzle.board).c_str());
                        QVERIFY(solution.status == Status::Impossible || !faultInSteps(puzzle, "").empty());
                    }
                }
            }
        }
    }

    void verifiesCasesAndSweeps() {
        const Puzzle necks = tourPuzzle(boardWithNecks(), false);
        const Solution byCases = solveNow(necks);
        QVERIFY(byCases.proof.as<tour::ExhaustedCases>() && isTourVerified(necks, byCases));
        const Puzzle narrow = tourPuzzle(Board({8, 3}), true);
        const Solution bySweep = solveNow(narrow);
        QVERIFY(bySweep.proof.as<tour::ExhaustedPatterns>() && isTourVerified(narrow, bySweep));
    }

    // A cycle that leaves out a given edge is no tour.
    void sweepsToTheTruth() {
        Random random(1);
        for (int run = 0; run < 400; ++run) {
            Board board({random.between(3, 4), random.between(3, 4)});
            scatter(board, Item::Wall, run % 4, random);
            const Square square = random.pick(board.squaresOf(Item::Empty));
            const bool isClosed = run % 5 == 0;
            const Item piece = run % 3 == 0 ? Item::King : Item::Knight;
            const Puzzle puzzle =
                tourPuzzle(board, isClosed, run % 7 < 3 ? std::optional(square) : std::nullopt, piece);
            bool isProven = false;
            for (int dummies = 0; dummies <= 2; ++dummies) {
                std::vector<int> order(board.openCount() + dummies);
                std::iota(order.begin(), order.end(), 0);
                isProven = isProven || faultInSteps(puzzle, R"(["sweep",)" + JsonText(order).text() + ']').empty();
            }
            QCOMPARE(isProven, solveNow(puzzle).status == Status::Impossible);
        }
    }

    // The dummies have so many edges that they get counters.
    void verifiesTheSatSolversProof() {
        const Puzzle puzzle = tourPuzzle(Board({6, 4}), false, Square{2, 1});
        const tour::TourProblem problem{.board = puzzle.board, .start = Square{2, 1}};
        Budget budget;
        const tour::TourGraph graph = *tour::TourGraph::of(problem, budget);
        const tour::Propagator givens(graph);
        std::vector<int> vertices(graph.size());
        std::iota(vertices.begin(), vertices.end(), 0);
        tour::SatSearch search(graph, givens.states(), vertices, budget);
        QCOMPARE(search.run(budget), tour::Finding::NoTour);
        const std::string proof = tour::writeRefutation(problem, search.proof(), budget, false)->text();
        QVERIFY(proof.find("count") != std::string::npos);
        QCOMPARE(verdictOn(puzzle, certificateOfNoTour(proof)).outcome, verify::Outcome::Proven);
        const Puzzle fromCorner = tourPuzzle(Board({6, 4}), false, Square{0, 0});
        QVERIFY(verdictOn(fromCorner, certificateOfNoTour(proof)).outcome != verify::Outcome::Proven);
    }

    void verifiesWalledBoardsWithOddCycles() {
        const QRegularExpression teeth(R"(\d\],\[[\d,]+\]\][,\]])");
        Random random(1);
        int withTeeth = 0;
        for (int run = 0; run < 1500; ++run) {
            Board board({random.between(4, 8), random.between(4, 8)});
            scatter(board, Item::Wall, board.size().area() / 3, random);
            const Puzzle puzzle = tourPuzzle(board, run % 3 != 0, std::nullopt, Item::King);
            const std::string certificate = certificateOf(puzzle, solveNow(puzzle));
            QVERIFY2(verdictOn(puzzle, certificate).outcome == verify::Outcome::Proven, rowsOf(board).c_str());
            withTeeth += QString::fromStdString(certificate).contains(teeth) ? 1 : 0;
        }
        QVERIFY(withTeeth > 0);
    }

    void refusesForgeries_data() {
        QTest::addColumn<std::string>("steps");
        QTest::addColumn<std::string>("cause");
        const auto row = [](const char* name, const std::string& steps, const std::string& cause) {
            QTest::newRow(name) << steps << cause;
        };
        row("no steps", "", "no contradiction");
        row("unknown rule", R"(["trust"])", "no known rule");
        row("open case", R"(["suppose",[1,-1]])", "no contradiction");
        row("case not refuted", R"(["suppose",[1]],["close"])", "not refuted");
        row("no case", R"(["close"])", "not refuted");
        row("refuted case", R"(["suppose",[1,2,3]],["close"])", "no contradiction");
        row("inner clause", R"(["suppose",[1]],["suppose",[2,3]])", "one literal");
        row("literal 0", R"(["suppose",[0]])", "no literal");
        row("no such variable", R"(["suppose",[7]])", "from -6 to 6");
        row("true sum", R"(["sum",[0,1],[1,-1],[[[0,1],[]],[[0],[1,2,3]]]])", "no contradiction");
        row("vertex twice", R"(["sum",[0,0],[1,1],[]])", "twice");
        row("heavy vertex", R"(["sum",[0],[4611686018427387904],[]])", "whole number");
        row("empty cut", R"(["sum",[],[],[[[],[]]]])", "empty side");
        row("full cut", R"(["sum",[],[],[[[0,1,2,3],[]]]])", "empty side");
        row("even teeth", R"(["sum",[],[],[[[0],[1,2]]]])", "even number");
        row("tooth inside", R"(["sum",[],[],[[[0,1],[1]]]])", "does not cross");
        row("tooth 0", R"(["sum",[],[],[[[0],[0]]]])", "does not cross");
        row("true count", R"(["count",0,[1,2,3]],["suppose",[1]],["suppose",[2]],["close"])", "not refuted");
        row("count elsewhere", R"(["count",0,[1,2,6]])", "another vertex");
        row("count edge 0", R"(["count",0,[0]])", "another vertex");
        row("count twice", R"(["count",0,[1,1]])", "twice");
        row("count in a case", R"(["suppose",[1]],["count",0,[1]])", "inside a case");
        row("no such clause", R"(["forget",0])", "whole number");
        row("sweep", R"(["sweep",[0,1,2,3]])", "finds a tour");
        row("short sweep", R"(["sweep",[0,1]])", "leaves out");
        row("sweep of a tour", R"(["suppose",[1,2]],["sweep",[0,1,2,3]])", "finds a tour");
    }

    // Every two of the four squares are joined: edges 1, 2 and 3 meet at vertex 0.
    void refusesForgeries() {
        QFETCH(const std::string, steps);
        QFETCH(const std::string, cause);
        const std::string fault = faultInSteps(tourPuzzle(Board({2, 2}), true, std::nullopt, Item::King), steps);
        QVERIFY2(fault.find(cause) != std::string::npos, fault.c_str());
    }

    void givesUpOnAWideSweep() {
        std::vector<int> order(40 * 40);
        std::iota(order.begin(), order.end(), 0);
        const std::string certificate = certificateOfNoTour(R"([["sweep",)" + JsonText(order).text() + "]]");
        QCOMPARE(verdictOn(tourPuzzle(Board({40, 40}), true), certificate, 500'000).outcome, verify::Outcome::TooLarge);
    }
};

CHESSPLAN_TEST(TourCertificateTest)
#include "tour_certificate_test.moc"
