#include "tests/oracles/swap_oracle.hpp"
#include "tests/support/test_registry.hpp"

#include <cmath>

using namespace chessplan;
using namespace chessplan::test;

class SwapGraphTest : public QObject {
    Q_OBJECT

    static Overlay graphOf(const Board& board, Limits limits = {}) {
        const Puzzle puzzle{.kind = "swap", .board = board};
        const Solution unproven;
        Budget budget(limits);
        return kindOf(puzzle).findOverlay("graph")->open(puzzle, unproven)({}, budget);
    }

    static int crossingsOf(const Board& board) {
        const Overlay overlay = graphOf(board);
        const auto separates = [&](Move link, Move other) {
            const auto at = [&](Square square) { return overlay.layout[board.size().index(square)]; };
            const auto side = [&](Square square) {
                const double across = (at(link.to).x - at(link.from).x) * (at(square).y - at(link.from).y) -
                                      (at(link.to).y - at(link.from).y) * (at(square).x - at(link.from).x);
                return std::abs(across) < 1e-6 ? 0 : across;
            };
            return side(other.from) * side(other.to) < 0;
        };
        int crossings = 0;
        for (const Move link : overlay.links) {
            for (const Move other : overlay.links) {
                crossings += separates(link, other) && separates(other, link) ? 1 : 0;
            }
        }
        return crossings / 2;
    }

private slots:
    void drawsGuariniAsARing() {
        const Board board = boardOf("n.n/.../N.N");
        const Overlay overlay = graphOf(board);
        QCOMPARE(std::ssize(overlay.links), 8);
        const auto radius = [&](int index) {
            return std::hypot(overlay.layout[index].x - 0.5, overlay.layout[index].y - 0.5);
        };
        for (int index = 0; index < 9; ++index) {
            QVERIFY(std::abs(radius(index) - (index == 4 ? 0 : radius(0))) < 1e-5);
        }
        QCOMPARE(overlay.label({0, 2}), "a3");
        QCOMPARE(overlay.tooltip({0, 2}).text(), "A knight move from b1, c2; a goal square for white");
        QCOMPARE(overlay.tooltip({1, 1}).text(), "No knight move leads here");
    }

    void drawsTheClassicBoardsWithoutCrossings() {
        for (const char* rows : {"n.n/.../N.N", "n###/...N/nN.#/..##", "nnn/.../.../NNN", "N.........n/..........."}) {
            QVERIFY2(crossingsOf(boardOf(rows)) == 0, rows);
        }
    }

    void keepsSquaresApartAndOnThePage() {
        Random random(1);
        for (int run = 0; run < 12; ++run) {
            const Size size{random.between(1, 6), random.between(2, 6)};
            const Board board = randomSwapBoard(size, size.area() / 3, 1, 1, random);
            const Overlay overlay = graphOf(board);
            QCOMPARE(std::ssize(overlay.layout), size.area());
            for (int index = 0; index < size.area(); ++index) {
                const auto [x, y] = overlay.layout[index];
                QVERIFY(x >= 0 && x <= 1 && y >= 0 && y <= 1);
                for (int other = 0; other < index && board.items()[index] != Item::Wall; ++other) {
                    QVERIFY(board.items()[other] == Item::Wall ||
                            std::hypot(overlay.layout[other].x - x, overlay.layout[other].y - y) > 0.06);
                }
            }
        }
    }

    void saysWhenTheBoardIsTooLarge() {
        const Overlay overlay = graphOf(facingRanks({1000, 1000}, 1));
        QVERIFY(overlay.layout.empty() && overlay.links.empty());
        QVERIFY(overlay.caption.text().find("too large") != std::string::npos);
    }

    void survivesAnExhaustedBudget() {
        for (const std::uint64_t work : {1, 300, 5000}) {
            QCOMPARE(std::ssize(graphOf(facingRanks({5, 5}, 1), {.work = work}).layout), 25);
        }
    }
};

CHESSPLAN_TEST(SwapGraphTest)
#include "swap_graph_test.moc"
