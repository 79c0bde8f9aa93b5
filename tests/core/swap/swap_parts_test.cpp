#include "core/board/replay.hpp"
#include "core/puzzles/swap/bidirectional_search.hpp"
#include "core/puzzles/swap/obstacles.hpp"
#include "core/puzzles/swap/planners.hpp"
#include "tests/oracles/swap_oracle.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::swapping;
using namespace chessplan::test;

/// The solver's tools one by one, since in the solver each can hide a fault of another.
class SwapPartsTest : public QObject {
    Q_OBJECT

    static Board withKnights(Board board, int whites, int blacks, Random& random) {
        scatter(board, Item::Knight, whites, random);
        scatter(board, Item::BlackKnight, blacks, random);
        return board;
    }

    static Component componentOf(const Board& start, const Board& goal) {
        Budget budget;
        return componentsAround(start, goal, std::array{0}, budget).front();
    }

    static bool leadsTo(const Board& start, const Board& goal, const Route& route) {
        Plan plan;
        componentOf(start, goal).appendMoves(route, plan);
        Position position(start, {});
        return !replay(position, plan) && position.board() == goal;
    }

private slots:
    void theBoundIsExactForOneColour() {
        Random random(1);
        Budget budget;
        for (int run = 0; run < 100; ++run) {
            const Board start = withKnights(connectedBoard({6, 6}, 8, 14, random), random.between(1, 6), 0, random);
            const Board goal = withKnightsShuffled(start, random);
            const Component component = componentOf(start, goal);
            const std::optional<int> fewest = SwapTable(start).movesTo(goal);
            QCOMPARE(Heuristic(component, budget).bound(), fewest);
            QCOMPARE(cheapestAssignment(component, Item::Knight, random, budget).bound, fewest);
        }
    }

    void aBoundBeyondAnIntDoesNotWrapRound() {
        constexpr int kLength = 300'000;
        Component corridor{.start = Arrangement(kLength, Item::Empty)};
        std::fill_n(corridor.start.begin(), 10'000, Item::Knight);
        corridor.goal.assign(corridor.start.rbegin(), corridor.start.rend());
        for (int vertex = 0; vertex < kLength; ++vertex) {
            for (const int neighbour : {vertex - 1, vertex + 1}) {
                if (neighbour >= 0 && neighbour < kLength) {
                    corridor.addArc(neighbour);
                }
            }
            corridor.endList();
        }
        Random random(1);
        Budget onePhase({.work = 5 * kLength});
        QCOMPARE(cheapestAssignment(corridor, Item::Knight, random, onePhase).bound, Assignment::kHighestBound);
    }

    void oneAssessmentGivesTheBoundAfterEveryMove() {
        Random random(2);
        Budget budget;
        for (const int count : {1, 5, 20, 64, 65, 130}) {
            const Board start = withKnights(connectedBoard({16, 16}, 200, 240, random), count, 0, random);
            Component component = componentOf(start, withKnightsShuffled(start, random));
            const std::vector<int> knights = verticesOf(component.start, Item::Knight);
            std::vector<std::uint8_t> gains(count);
            const int bound = AssignmentBound(component, verticesOf(component.goal, Item::Knight), budget)
                                  .assess(knights.data(), gains.data(), budget);
            for (int knight = 0; knight < count; ++knight) {
                for (int way = 0; way < component.degree(knights[knight]); ++way) {
                    if (const int to = component.arcs(knights[knight])[way]; component.start[to] == Item::Empty) {
                        std::swap(component.start[knights[knight]], component.start[to]);
                        QCOMPARE(cheapestAssignment(component, Item::Knight, random, budget).bound,
                                 (gains[knight] >> way & 1) != 0 ? bound - 1 : bound + 1);
                        std::swap(component.start[knights[knight]], component.start[to]);
                    }
                }
            }
        }
    }

    void crowdedComponentsAreRefutedOnlyWhenImpossible() {
        Random random(3);
        Budget budget;
        int refuted = 0;
        int exchanged = 0;
        for (int run = 0; run < 400; ++run) {
            const Board empty = connectedBoard({5, 5}, 6, 12, random);
            const int knights = empty.openCount() - random.between(1, 4);
            const int whites = random.between(1, knights - 1);
            const Board start = withKnights(empty, whites, knights - whites, random);
            const SwapTable table(start);
            for (const Board& goal : {withKnightsShuffled(start, random), afterRandomMoves(start, 100, random)}) {
                if (goal == start) {
                    continue;
                }
                const Component component = componentOf(start, goal);
                const std::string name = rowsOf(start) + " to " + rowsOf(goal);
                const std::optional<int> fewest = table.movesTo(goal);
                refuted += findBottleneck(component, budget) ? 1 : 0;
                QVERIFY2(!fewest || !findObstacle(component, budget), name.c_str());

                const std::optional<Route> shortest = shortestRoute(component, BidirectionalSearch::kAnyLength, budget);
                QVERIFY2(shortest ? std::ssize(*shortest) == fewest && leadsTo(start, goal, *shortest) : !fewest,
                         name.c_str());
                if (const auto rough =
                        completeByExchanges(component, Draft(component.start), component.goal, 100'000, budget)) {
                    ++exchanged;
                    QVERIFY2(leadsTo(start, goal, *rough), name.c_str());
                }
            }
        }
        QVERIFY(refuted > 40);
        QVERIFY(exchanged > 300);
    }

    void symmetriesChangeNoAnswer() {
        Random random(4);
        Budget budget;
        for (int run = 0; run < 60; ++run) {
            const Size size = run % 6 == 0 ? Size{4, 4} : Size{4, 3};
            const Item twin = run % 2 == 0 ? Item::BlackKnight : Item::Knight;
            // Each knight has a twin across the middle, of its own colour or the other.
            const auto symmetricBoard = [&] {
                const Board half = randomSwapBoard({2, size.height}, 0, 1, 1, random);
                Board board = half.resized(size);
                for (const Square square : half.pieces()) {
                    board.put({3 - square.file, run % 4 < 2 ? square.rank : size.height - 1 - square.rank},
                              half.at(square) == twin ? Item::Knight : Item::BlackKnight);
                }
                return board;
            };
            const Board start = symmetricBoard();
            const SwapTable table(start);
            for (const Board& goal : {symmetricBoard(), findKind("swap")->defaultGoal(start)}) {
                const Component component = componentOf(start, goal);
                QVERIFY(!symmetriesOf(component).empty());
                const std::optional<Route> route = shortestRoute(component, BidirectionalSearch::kAnyLength, budget);
                QVERIFY(route && leadsTo(start, goal, *route));
                QCOMPARE(std::ssize(*route), table.movesTo(goal).value_or(-1));
            }
        }
    }

    void polishingShortensAndKeepsTheOutcome() {
        Random random(5);
        Budget budget;
        for (const int knights : {10, 25, 45}) {
            const Board start = randomSwapBoard({10, 10}, 0, knights, knights, random);
            const Board goal = withKnightsShuffled(start, random);
            const Component component = componentOf(start, goal);
            const auto rough = completeByExchanges(component, Draft(component.start), component.goal, 100'000, budget);
            QVERIFY(rough);
            const Route route = polished(component, *rough, 500'000, random, budget);
            QVERIFY(route.size() < rough->size());
            QVERIFY(leadsTo(start, goal, route));
        }
    }
};

CHESSPLAN_TEST(SwapPartsTest)
#include "swap_parts_test.moc"
