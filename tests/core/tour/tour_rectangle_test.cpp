#include "core/puzzles/tour/blocks.hpp"
#include "tests/oracles/tour_oracle.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

namespace {

/// solve() replays every plan, so a status is all that is left to compare.
bool agreesWithTheorem(Size size, bool isClosed, std::optional<Square> start) {
    // Far too little for a search of a large board, so that none can stand in for the construction.
    const Limits linear{.work = 1'000'000 + 3 * static_cast<std::uint64_t>(size.area())};
    const Status expected = hasTourByTheorem(size, isClosed, start) ? Status::Solved : Status::Impossible;
    return solveNow(tourPuzzle(Board(size), isClosed, start), linear).status == expected;
}

std::string describeRectangle(Size size, std::optional<Square> start) {
    return nameOf(size) + (start ? " from " + nameOf(*start) : "");
}

bool hasRoute(const tour::TourProblem& problem) {
    Budget budget;
    return !tour::search(problem, budget).route.empty();
}

} // namespace

class TourRectangleTest : public QObject {
    Q_OBJECT

private slots:
    void matchesTheTheoremsUpTo30x30() {
        for (int width = 1; width <= 30; ++width) {
            for (int height = 1; height <= 30; ++height) {
                QVERIFY2(agreesWithTheorem({width, height}, false, {}), nameOf(Size{width, height}).c_str());
                QVERIFY2(agreesWithTheorem({width, height}, true, {}), nameOf(Size{width, height}).c_str());
            }
        }
    }

    void matchesTheTheoremsFromEveryStartUpTo12x12() {
        for (int shape = 0; shape < 12 * 12; ++shape) {
            const Size size{shape % 12 + 1, shape / 12 + 1};
            for (int index = 0; index < size.area(); ++index) {
                const Square start = size.square(index);
                QVERIFY2(agreesWithTheorem(size, false, start), describeRectangle(size, start).c_str());
                QVERIFY2(agreesWithTheorem(size, true, start), describeRectangle(size, start).c_str());
            }
        }
    }

    void splicesRoundEveryStart() {
        for (const Size size : {Size{21, 3}, {3, 23}, {18, 4}, {4, 19}, {20, 4}, {19, 5}, {17, 17}}) {
            for (int index = 0; index < size.area(); ++index) {
                const Square start = size.square(index);
                Budget budget;
                QVERIFY2(agreesWithTheorem(size, false, start), describeRectangle(size, start).c_str());
                QVERIFY(!hasTourByTheorem(size, false, start) ||
                        !tour::buildOnRectangle({.board = Board(size), .start = start}, budget).empty());
            }
        }
    }

    void keepsItsBlocksForTheKnight() {
        Budget budget;
        QVERIFY(tour::buildOnRectangle({.board = Board({20, 20}), .piece = Item::King}, budget).empty());
    }

    void decidesLongAndLargeBoardsInLinearWork() {
        Random random(1);
        for (int run = 0; run < 120; ++run) {
            const int length = random.between(990, kMaxSide);
            const int across = random.between(1, 8);
            const Size size = run % 2 == 0 ? Size{length, across} : Size{across, length};
            const Square start = size.square(random.below(size.area()));
            QVERIFY2(agreesWithTheorem(size, run % 3 == 0, start), describeRectangle(size, start).c_str());
        }
        QVERIFY(agreesWithTheorem({999, 999}, false, Square{501, 7}));
    }

    // This test and the next two are the guarantee: every board is cut into these blocks, and each has its route.
    void cutsEverySideIntoCatalogueWidths() {
        // Longer sides only add strips of the usual width.
        for (int length = 5; length <= 100; ++length) {
            for (int place = 0; place < length; ++place) {
                for (const int across : {3, 4, 5}) {
                    const tour::Strips strips = tour::cutSide(length, across, place);
                    QCOMPARE(strips.edges.back(), length);
                    QVERIFY(strips.edges[strips.root] <= place && place < strips.edges[strips.root + 1]);
                    for (int strip = 0; strip < strips.count() && strips.count() > 1; ++strip) {
                        const int width = strips.width(strip);
                        if (strip == strips.root) {
                            QVERIFY(across == 3   ? width >= 9 && width <= 12
                                    : across == 4 ? width >= 6 && width <= 8
                                                  : width >= 5 && width <= 11);
                        } else {
                            QVERIFY(across < 5 ? width == 7 - across : width == 6 || width == 8 || width == 10);
                        }
                    }
                }
            }
        }
    }

    void routesEverySplicedBlock() {
        QVERIFY(hasRoute(tour::spliceProblem({4, 3})));
        QVERIFY(hasRoute(tour::spliceProblem({3, 4})));
        for (const int depth : {6, 8, 10}) {
            for (int breadth = 5; breadth <= 11; ++breadth) {
                QVERIFY2(hasRoute(tour::spliceProblem({depth, breadth})), nameOf(Size{depth, breadth}).c_str());
            }
        }
    }

    void routesEveryRootBlock() {
        std::vector<Size> blocks{{9, 3}, {10, 3}, {11, 3}, {12, 3}, {6, 4}, {7, 4}, {8, 4}};
        for (int width = 5; width <= 11; ++width) {
            for (int height = 5; height <= width; ++height) {
                blocks.push_back({width, height});
            }
        }
        for (const Size block : blocks) {
            const bool isCycle = block.area() % 2 == 0 && block.height != 4;
            for (int index = 0; index < (isCycle ? 1 : block.area()); ++index) {
                const Square start = block.square(index);
                if (block.height == 4 ? start.rank % 3 == 0 : start.isDark()) {
                    QVERIFY2(hasRoute(tour::rootProblem(block, start, isCycle)),
                             describeRectangle(block, start).c_str());
                }
            }
        }
    }
};

CHESSPLAN_TEST(TourRectangleTest)
#include "tour_rectangle_test.moc"
