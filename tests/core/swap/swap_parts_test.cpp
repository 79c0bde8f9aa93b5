#include "core/board/replay.hpp"
#include "core/puzzles/swap/bottlenecks.hpp"
#include "core/puzzles/swap/exchanger.hpp"
#include "core/puzzles/swap/obstacles.hpp"
#include "core/puzzles/swap/pairing.hpp"
#include "core/puzzles/swap/polisher.hpp"
#include "core/puzzles/swap/search.hpp"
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

    static Region regionOf(const Board& start, const Board& goal) {
        Budget budget;
        return regionsAround(start, goal, std::array{0}, budget).front();
    }

    static bool leadsTo(const Board& start, const Board& goal, const Route& route) {
        Plan plan;
        regionOf(start, goal).appendMoves(route, plan);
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
            const Region region = regionOf(start, goal);
            const std::optional<int> fewest = SwapTable(start).movesTo(goal);
            QCOMPARE(Guide(region, budget).bound(), fewest);
            QCOMPARE(pairUp(region, Item::Knight, random, budget).bound, fewest);
        }
    }

    void aBoundBeyondAnIntDoesNotWrapRound() {
        constexpr int kLength = 300'000;
        Region corridor{.squares = std::vector<Square>(kLength), .start = Arrangement(kLength, Item::Empty)};
        std::fill_n(corridor.start.begin(), 10'000, Item::Knight);
        corridor.goal.assign(corridor.start.rbegin(), corridor.start.rend());
        for (int vertex = 0; vertex < kLength; ++vertex) {
            for (const int neighbour : {vertex - 1, vertex + 1}) {
                if (neighbour >= 0 && neighbour < kLength) {
                    corridor.arcEnds.push_back(neighbour);
                }
            }
            corridor.firstArc.push_back(static_cast<int>(corridor.arcEnds.size()));
        }
        Random random(1);
        Budget onePhase({.work = 5 * kLength});
        QCOMPARE(pairUp(corridor, Item::Knight, random, onePhase).bound, Pairing::kHighestBound);
    }

    void oneAssessmentGivesTheBoundAfterEveryMove() {
        Random random(2);
        Budget budget;
        for (const int count : {1, 5, 20, 64, 65, 130}) {
            const Board start = withKnights(connectedBoard({16, 16}, 200, 240, random), count, 0, random);
            Region region = regionOf(start, withKnightsShuffled(start, random));
            const std::vector<int> knights = verticesOf(region.start, Item::Knight);
            std::vector<std::uint8_t> gains(count);
            const int bound = Targets(region, verticesOf(region.goal, Item::Knight), budget)
                                  .assess(knights.data(), gains.data(), budget);
            for (int knight = 0; knight < count; ++knight) {
                for (int way = 0; way < region.degree(knights[knight]); ++way) {
                    if (const int to = region.neighbours(knights[knight])[way]; region.start[to] == Item::Empty) {
                        std::swap(region.start[knights[knight]], region.start[to]);
                        QCOMPARE(pairUp(region, Item::Knight, random, budget).bound,
                                 (gains[knight] >> way & 1) != 0 ? bound - 1 : bound + 1);
                        std::swap(region.start[knights[knight]], region.start[to]);
                    }
                }
            }
        }
    }

    void crowdedRegionsAreRefutedOnlyWhenImpossible() {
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
                const Region region = regionOf(start, goal);
                const std::string name = rowsOf(start) + " to " + rowsOf(goal);
                const std::optional<int> fewest = table.movesTo(goal);
                refuted += findBottleneck(region, budget) ? 1 : 0;
                QVERIFY2(!fewest || !findObstacle(region, budget), name.c_str());

                const std::optional<Route> shortest = shortestRoute(region, Search::kAnyLength, budget);
                QVERIFY2(shortest ? std::ssize(*shortest) == fewest && leadsTo(start, goal, *shortest) : !fewest,
                         name.c_str());
                if (const auto rough = completeByExchanges(region, Draft(region.start), region.goal, 100'000, budget)) {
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
                const Region region = regionOf(start, goal);
                QVERIFY(!symmetriesOf(region).empty());
                const std::optional<Route> route = shortestRoute(region, Search::kAnyLength, budget);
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
            const Region region = regionOf(start, goal);
            const auto rough = completeByExchanges(region, Draft(region.start), region.goal, 100'000, budget);
            QVERIFY(rough);
            const Route route = polished(region, *rough, 500'000, random, budget);
            QVERIFY(route.size() < rough->size());
            QVERIFY(leadsTo(start, goal, route));
        }
    }
};

CHESSPLAN_TEST(SwapPartsTest)
#include "swap_parts_test.moc"
