#include "core/engine/kinds.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/oracles/exhaustive_play.hpp"
#include "tests/support/test_registry.hpp"

using namespace chessplan;
using namespace chessplan::test;

class PlanCountTest : public QObject {
    Q_OBJECT

    static std::optional<PlanCount> countOf(const Puzzle& puzzle, const Solution& best, Limits limits = {}) {
        Budget budget(limits);
        return kindOf(puzzle).count(puzzle, best, budget);
    }
    static std::string countOf(std::string_view kind, std::string_view rows) {
        const Puzzle puzzle = puzzleOf(kind, rows);
        const PlanCount count = countOf(puzzle, solveNow(puzzle)).value();
        return count.plans + " " + count.orders;
    }

private slots:
    void capturesOfManyPawnsAgreeWithPlainPlay() {
        for (const char* rows :
             {"PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP.K.P.R.P", "PPP.PPPPPPPPPPPPPPPPPPPP.R/P.P#####################KN",
              "KPPPPPPPPPPPPPPPPPPPPPP..K/#####P######.##########.P#"}) {
            const Puzzle puzzle = puzzleOf("capture", rows);
            const int moves = static_cast<int>(solveNow(puzzle).moves.size());
            const auto mayFinish = [moves](const Position& position, Move) {
                return position.movesMade() + position.board().count(Item::Pawn) <= moves;
            };
            const BestPlans expected = playAll(puzzle, moves, mayFinish, 10'000'000).value();
            QCOMPARE(countOf("capture", rows), fmt::format("{} {}", expected.count, expected.signatures.size()));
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

    void countsGuarinisPlans() { QCOMPARE(countOf("swap", "n.n/.../N.N"), "4726784 0"); }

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
