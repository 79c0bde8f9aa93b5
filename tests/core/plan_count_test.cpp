#include "core/engine/kinds.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/support/test_registry.hpp"

#include <map>
#include <set>

using namespace chessplan;
using namespace chessplan::test;

class PlanCountTest : public QObject {
    Q_OBJECT

    /// Each piece's captures, under the square on which it stands, and after its start.
    using Captures = std::map<Square, std::vector<Square>>;

    static std::optional<PlanCount> countOf(const Puzzle& puzzle, const Solution& best, Limits limits = {}) {
        Budget budget(limits);
        return kindOf(puzzle).count(puzzle, best, budget);
    }
    static std::string countOf(std::string_view kind, std::string_view rows) {
        const Puzzle puzzle = puzzleOf(kind, rows);
        const PlanCount count = countOf(puzzle, solveNow(puzzle)).value();
        return count.plans + " " + count.orders;
    }

    /// Plays every sequence of so many moves, and merges only those that agree in board and captures.
    static PlanCount playAll(const Puzzle& puzzle, int moves) {
        Captures start;
        for (const Square piece : puzzle.board.pieces()) {
            start[piece] = {puzzle.kind == "capture" ? piece : Square{}};
        }
        using Layer = std::map<std::pair<std::string, Captures>, std::pair<Position, std::uint64_t>>;
        Layer layer{{{"", start}, {Position(puzzle.board, {}), 1}}};
        while (moves-- > 0) {
            for (const auto& [key, entry] : std::exchange(layer, {})) {
                for (const auto& [from, list] : key.second) {
                    for (const Move move : entry.first.legalMovesFrom(from)) {
                        Position position = entry.first;
                        Captures captures = key.second;
                        captures.erase(from);
                        captures[move.to] = list;
                        if (position.play(move)) {
                            captures[move.to].push_back(move.to);
                        }
                        if (position.board().count(Item::Pawn) <= moves) {
                            layer.try_emplace({rowsOf(position.board()), captures}, position, 0).first->second.second +=
                                entry.second;
                        }
                    }
                }
            }
        }
        std::uint64_t plans = 0;
        std::set<std::set<std::vector<Square>>> orders;
        for (const auto& [key, entry] : layer) {
            if (kindOf(puzzle).isComplete(puzzle, entry.first)) {
                plans += entry.second;
                std::set<std::vector<Square>> order;
                std::ranges::for_each(key.second, [&](const auto& piece) { order.insert(piece.second); });
                orders.insert(order);
            }
        }
        return {std::to_string(plans), std::to_string(kindOf(puzzle).countsOrders ? orders.size() : 0)};
    }

    static void compareWithPlay(const char* kind, int trials, const std::function<void(Puzzle&, Random&)>& furnish) {
        Random random(1);
        for (int compared = 0; compared < trials;) {
            Puzzle puzzle{.kind = kind, .board = Board({random.between(3, 5), random.between(2, 4)})};
            furnish(puzzle, random);
            if (const Solution best = solveNow(puzzle); best.status == Status::Solved) {
                const PlanCount expected = playAll(puzzle, static_cast<int>(best.moves.size()));
                const PlanCount count = countOf(puzzle, best).value();
                QVERIFY2(count.plans == expected.plans && count.orders == expected.orders,
                         rowsOf(puzzle.board).c_str());
                ++compared;
            }
        }
    }

private slots:
    void capturesAgreeWithPlainPlay() {
        compareWithPlay("capture", 800, [](Puzzle& puzzle, Random& random) {
            const PieceRange range = random.below(2) == 0 ? PieceRange::Any : PieceRange::Leapers;
            for (int pieces = random.between(1, 3); pieces > 0; --pieces) {
                scatter(puzzle.board, randomPiece(puzzle.board, range, random), 1, random);
            }
            scatter(puzzle.board, Item::Pawn, random.between(1, 4), random);
            scatter(puzzle.board, Item::Wall, random.below(7), random);
        });
    }

    void capturesOfManyPawnsAgreeWithPlainPlay() {
        for (const char* rows :
             {"PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP.K.P.R.P", "PPP.PPPPPPPPPPPPPPPPPPPP.R/P.P#####################KN",
              "KPPPPPPPPPPPPPPPPPPPPPP..K/#####P######.##########.P#"}) {
            const Puzzle puzzle = puzzleOf("capture", rows);
            const PlanCount expected = playAll(puzzle, static_cast<int>(solveNow(puzzle).moves.size()));
            QCOMPARE(countOf("capture", rows), expected.plans + " " + expected.orders);
        }
    }

    void capturesCountTheSameWithNoRoomForTables() {
        Random random(2);
        for (int trial = 0; trial < 12; ++trial) {
            Puzzle puzzle{.kind = "capture", .board = Board({2, 10})};
            scatter(puzzle.board, Item::King, 1, random);
            scatter(puzzle.board, trial % 2 == 0 ? Item::King : Item::Knight, 1, random);
            scatter(puzzle.board, Item::Pawn, 14, random);
            const Solution best = solveNow(puzzle);
            const PlanCount count = countOf(puzzle, best).value();
            const PlanCount byForests = countOf(puzzle, best, {.memoryBytes = 3'900'000}).value();
            QVERIFY2(count.plans == byForests.plans && count.orders == byForests.orders, rowsOf(puzzle.board).c_str());
        }
    }

    void hopsAgreeWithPlainPlay() {
        compareWithPlay("hop", 100, [](Puzzle& puzzle, Random& random) {
            scatter(puzzle.board, randomPiece(puzzle.board, PieceRange::Any, random), 1, random);
            scatter(puzzle.board, Item::Target, 1, random);
            scatter(puzzle.board, Item::Wall, random.below(4), random);
        });
    }

    void swapsAgreeWithPlainPlay() {
        compareWithPlay("swap", 60, [](Puzzle& puzzle, Random& random) {
            scatter(puzzle.board, Item::Wall, random.below(4), random);
            puzzle.goal = puzzle.board;
            for (const auto& [knight, count] :
                 {std::pair(Item::Knight, random.between(1, 2)), {Item::BlackKnight, random.below(2)}}) {
                scatter(puzzle.board, knight, count, random);
                scatter(*puzzle.goal, knight, count, random);
            }
        });
        QCOMPARE(countOf("swap", "n.n/.../N.N"), "4726784 0");
    }

    void countsPassSixtyFourBits() {
        // Two kings take turns in 80 choose 40 ways, whether or not they could meet.
        const std::string lane(39, '.');
        QCOMPARE(countOf("capture", "P" + lane + "KK" + lane + "P"), "107507208733336176461620 1");
        QCOMPARE(countOf("capture", "P" + lane + "K#K" + lane + "P"), "107507208733336176461620 1");
    }

    void aShortBudgetGivesNothingOrTheWholeCount() {
        for (const Puzzle& puzzle :
             {puzzleOf("capture", "P.P.P/.K.N./P.P.R"), puzzleOf("capture", "P.P.P/.K.N./P.P.K"),
              puzzleOf("swap", "n.n/.../N.N"), puzzleOf("capture", "KPPPPPPPPPPPPPPPPPPPPPPPP..K")}) {
            const Solution best = solveNow(puzzle);
            const PlanCount whole = countOf(puzzle, best).value();
            QVERIFY(!countOf(puzzle, best, {.work = 1}) && !countOf(puzzle, best, {.memoryBytes = 1}));
            for (std::size_t limit = 1; limit < 1'000'000; limit += 1 + limit / 8) {
                for (const Limits limits : {Limits{.work = limit}, Limits{.memoryBytes = limit}}) {
                    const PlanCount count = countOf(puzzle, best, limits).value_or(whole);
                    QVERIFY(count.plans == whole.plans && count.orders == whole.orders);
                }
            }
        }
    }
};

CHESSPLAN_TEST(PlanCountTest)
#include "plan_count_test.moc"
