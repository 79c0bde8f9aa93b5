#include "core/puzzles/capture/cuts/cut.hpp"
#include "core/puzzles/capture/relaxed/construction.hpp"
#include "core/puzzles/capture/terrain/measure.hpp"
#include "tests/oracles/capture_oracle.hpp"
#include "tests/support/test_registry.hpp"

#include <set>

using namespace chessplan;
using namespace chessplan::capture;

namespace {

FractionalRoutes wholeRoutesOf(const Problem& problem, const Routes& routes) {
    FractionalRoutes whole{.shares = std::vector(problem.layerCount, std::vector<double>(problem.pawnCount)),
                           .isWhole = true};
    for (int piece = 0; piece < problem.pieceCount(); ++piece) {
        const int layer = problem.pieces[piece].layer;
        int from = problem.pawnCount + piece;
        for (const int pawn : routes[piece]) {
            whole.parts.push_back({{std::min(from, pawn), std::max(from, pawn), layer}, 1});
            whole.shares[layer][pawn] = 1;
            from = pawn;
        }
        whole.parts.push_back({{from, problem.sink(), layer}, 1});
    }
    return whole;
}

/// Two edges partly trade their ends. That keeps every degree, so that blossoms are few and the search goes deeper.
void tradeEnds(const Problem& problem, FractionalRoutes& routes, Random& random) {
    const int first = random.below(problem.nodeCount());
    const int second = random.below(problem.nodeCount());
    const Edge one = routes.parts[first].edge;
    const Edge other = routes.parts[second].edge;
    const double value = std::min({routes.parts[first].value, routes.parts[second].value, 0.5});
    if (one.layer == other.layer && std::set{one.low, one.high, other.low, other.high}.size() == 4) {
        routes.parts[first].value -= value;
        routes.parts[second].value -= value;
        for (const auto& [from, to] : {std::pair(one.low, other.high), {one.high, other.low}}) {
            routes.parts.push_back({{std::min(from, to), std::max(from, to), one.layer}, value});
        }
    }
}

/// By how much the routes exceed the cut's limit, straight from its definition.
double marginOf(const Cut& cut, const FractionalRoutes& routes) {
    double margin = (cut.shareFactor == 0 ? 0 : cut.shareFactor * routes.shares[cut.layer][cut.pawn]) - cut.limit;
    for (const FractionalRoutes::Part& part : routes.parts) {
        const auto endsIn = [&](const std::vector<int>& set) {
            return std::ranges::count(set, part.edge.low) + std::ranges::count(set, part.edge.high);
        };
        const auto teeth = (std::ranges::count(cut.teeth, 2, endsIn) + endsIn(cut.handle) % 2) / 2;
        margin +=
            cut.covers(part.edge.layer) ? part.value * static_cast<double>(endsIn(cut.handle) % 2 - 2 * teeth) : 0;
    }
    return margin;
}

} // namespace

class CaptureCutsTest : public QObject {
    Q_OBJECT

private slots:
    // The cuts come from spoilt routes, and must hold for real ones that share most of their edges.
    void neverCutsOffRealRoutes() {
        Random random(1);
        int combs = 0;
        int tight = 0;
        for (int round = 0; round < 1000; ++round) {
            Budget budget;
            const Board board = test::randomCaptureBoard({{8, 8}, random.between(1, 2), random.below(3), 14}, random);
            const Problem problem = measure(Instance(board), Accuracy::Exact, budget).value();
            std::vector<Edge> edges = shortEdges(problem, Neighbours(problem, budget));
            const auto someRoutes = [&] {
                random.shuffle(edges);
                return wholeRoutesOf(problem, routesFromEdges(problem, edges, budget).value());
            };
            FractionalRoutes spoilt = someRoutes();
            QVERIFY(findCuts(problem, spoilt, budget).empty());
            spoilt.isWhole = false;
            for (int change = 0; change < 6; ++change) {
                if (round % 2 == 0) {
                    spoilt.parts[random.below(problem.nodeCount())].value = random.fraction();
                    spoilt.parts.push_back({random.pick(edges), random.fraction() / 2});
                } else {
                    tradeEnds(problem, spoilt, random);
                }
            }
            edges.clear();
            for (const FractionalRoutes::Part& part : spoilt.parts) {
                if (part.edge.high != problem.sink()) {
                    edges.push_back(part.edge);
                }
            }
            const std::vector<Cut> cuts = findCuts(problem, spoilt, budget);
            for (int trial = 0; trial < 10; ++trial) {
                const FractionalRoutes real = someRoutes();
                for (const Cut& cut : cuts) {
                    QVERIFY(marginOf(cut, real) >= 0);
                    tight += marginOf(cut, real) == 0 ? 1 : 0;
                    combs += std::ranges::any_of(cut.teeth, [](const auto& tooth) { return tooth.size() > 2; }) ? 1 : 0;
                }
            }
        }
        QVERIFY2(combs > 100 && tight > 100, qPrintable(QString::number(combs)));
    }
};

CHESSPLAN_TEST(CaptureCutsTest)
#include "capture_cuts_test.moc"
