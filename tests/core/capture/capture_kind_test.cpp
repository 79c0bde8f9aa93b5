#include "core/board/timeline.hpp"
#include "core/format/reader.hpp"
#include "tests/breeding/breeder.hpp"
#include "tests/core/capture/capture_checks.hpp"
#include "tests/support/test_registry.hpp"

#include <filesystem>
#include <fmt/format.h>
#include <fstream>

using namespace chessplan;
using namespace chessplan::test;

namespace {

Puzzle randomCapturePuzzle(const CaptureRecipe& recipe, std::uint64_t seed) {
    Random random(seed);
    return {.kind = "capture", .board = randomCaptureBoard(recipe, random)};
}

Overlay sharesOverlayOf(const Puzzle& puzzle, const Solution& solution) {
    Budget budget;
    return kindOf(puzzle).findOverlay("shares")->open(puzzle, solution)({}, budget);
}

} // namespace

class CaptureKindTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheReasonThatItUsed_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("square");
        QTest::newRow("unreachable") << ".../.P./N.."
                                     << "No piece can reach the pawn on b2"
                                     << "b2";
        QTest::newRow("no piece") << ".P"
                                  << "no piece"
                                  << "b1";
        QTest::newRow("stuck") << "KNP"
                               << "count as walls"
                               << "b1";
        QTest::newRow("blockade") << ".#./KNP"
                                  << "c1"
                                  << "c1";
        QTest::newRow("counting") << "KPP"
                                  << "at most one pawn"
                                  << "c1";
        QTest::newRow("table") << "K.P.P"
                               << "all 4 sets of pawns"
                               << "e1";
        QTest::newRow("forest") << "K.PPPPPPPPPPPPPPPPPPPP"
                                << "never fork"
                                << "c1";
        QTest::newRow("blocking") << ".#../KNP."
                                  << "the knight on b1"
                                  << "b1";
        QTest::newRow("parts") << "K.P#K.P"
                               << "2 parts"
                               << "g1";
    }
    void givesTheReasonThatItUsed() {
        QFETCH(const QString, rows);
        QFETCH(const QString, words);
        QFETCH(const QString, square);
        const Solution solution = solveNow(puzzleOf("capture", rows.toStdString()));
        const Explanation reason = solution.reason();
        QVERIFY2(QString::fromStdString(reason.text()).contains(words), reason.text().c_str());
        QVERIFY(std::ranges::count(solution.proof.evidence(), parseSquare(square.toStdString())) > 0);
    }

    void refusesTooManyPawns() {
        Puzzle puzzle = randomCapturePuzzle({{200, 200}, 1, 0, capture::kMaxPawns}, 1);
        QVERIFY(!findProblem(puzzle));
        puzzle.board.put(puzzle.board.squaresOf(Item::Empty).front(), Item::Pawn);
        QVERIFY(findProblem(puzzle).value().text().ends_with("remove 1."));
    }

    void movesOnePieceAfterAnotherOnOpenBoards() {
        int tidy = 0;
        for (int seed = 0; seed < 200; ++seed) {
            const Puzzle puzzle = randomCapturePuzzle({{10, 10}, 2, 2, 9}, seed);
            const Timeline timeline(Position(puzzle.board, {}), solveNow(puzzle).moves);
            tidy +=
                std::ranges::all_of(timeline.movers(),
                                    [](const Timeline::Mover& mover) {
                                        return mover.moves.back() - mover.moves.front() + 1 == std::ssize(mover.moves);
                                    })
                    ? 1
                    : 0;
        }
        QVERIFY(tidy >= 195);
    }

    void walksInStraightLines() {
        const Plan plan = solveNow(puzzleOf("capture", "....../K....P/......")).moves;
        QVERIFY(std::ranges::all_of(plan, [](Move move) { return move.to - move.from == Step{1, 0}; }));
    }

    void staysHonestWhereverItIsCutShort_data() {
        QTest::addColumn<QString>("rows");
        QTest::newRow("mixed") << rowsOf(randomCapturePuzzle({{18, 18}, 2, 2, 45, 30}, 2).board).c_str();
        QTest::newRow("blocked") << "P.#N#.N/N##K..P/.#N#KN./#...##P";
        QTest::newRow("rooms") << ".#..##K.P/KNP.##P.P";
        QTest::newRow("many pieces") << rowsOf(randomCapturePuzzle({{20, 20}, 40, 40, 14, 30}, 3).board).c_str();
    }
    void staysHonestWhereverItIsCutShort() {
        QFETCH(const QString, rows);
        const Puzzle puzzle = puzzleOf("capture", rows.toStdString());
        Budget ample;
        const std::int64_t optimum = solve(puzzle, ample).count().value();
        for (std::uint64_t work = 0; work < ample.spent(); work += work / 8 + 7) {
            const Solution solution = solveNow(puzzle, {.work = work});
            QVERIFY(solution.status != Status::Impossible && solution.bound <= optimum);
            QVERIFY(solution.status == Status::Unproven || solution.count() == optimum);
        }
    }

    void reportsOnlyImprovements() {
        const Puzzle puzzle = randomCapturePuzzle({{64, 64}, 3, 3, 250, 300}, 4);
        std::vector<Solution> reports;
        Budget budget({.work = 20'000'000});
        const Solution last = solve(puzzle, budget, [&](const Solution& soFar) { reports.push_back(soFar); });
        QVERIFY(!reports.empty());
        const auto isNoNews = [](const Solution& earlier, const Solution& later) {
            return later.count() >= earlier.count() && later.bound <= earlier.bound;
        };
        QVERIFY(std::ranges::adjacent_find(reports, isNoNews) == reports.end());
        reports.push_back(last);
        QVERIFY(std::ranges::is_sorted(reports, std::greater(), &Solution::count));
        QVERIFY(std::ranges::is_sorted(reports, {}, &Solution::bound));
        QVERIFY(last.count().value() * 100 <= last.bound.value() * 105);
        QCOMPARE(solveNow(puzzle, {.work = 20'000'000}).moves, last.moves);
    }

    void keepsItsPlanWhenStopped() {
        std::stop_source stop;
        Budget budget({.threads = 2}, stop.get_token());
        const Solution solution =
            solve(randomCapturePuzzle({{90, 90}, 4, 4, 500}, 5), budget, [&](const Solution&) { stop.request_stop(); });
        QCOMPARE(solution.status, Status::Unproven);
        QVERIFY(solution.count());
    }

    void hasAPlanWhereTheTableDoesNotFit() {
        const Puzzle puzzle = randomCapturePuzzle({{400, 400}, 3, 3, 5000, 10'000}, 6);
        Budget budget({.memoryBytes = 30'000'000});
        const Solution solution = solve(puzzle, budget);
        QCOMPARE(budget.shortage(), Budget::Shortage::Memory);
        QVERIFY(solution.status == Status::Unproven && solution.count());
    }

    // The crowded region has fewer pawns, so its turn comes first.
    void provesOneRegionWhenAnotherIsOutOfMemory() {
        Board board = boardOf(fmt::format("{0:K>1000}/{0:.>1000}/{1:.>1000}/{0:#>1000}/{0:#>1000}", "", "P"));
        paste(board, boardOf("K.PPP"), {});
        Budget budget({.memoryBytes = 1'000'000});
        const Solution solution = capture::solveBoard(board, budget);
        QCOMPARE(budget.shortage(), Budget::Shortage::Memory);
        QCOMPARE(solution.status, Status::Unproven);
        QCOMPARE(solution.bound, 1 + 4);
    }

    void coloursEachPawnAsItsCaptor() {
        const Puzzle puzzle = puzzleOf("capture", "PK.K...K.P");
        const Overlay overlay = sharesOverlayOf(puzzle, solveNow(puzzle));
        QCOMPARE(overlay.shades.front(), 0);
        QCOMPARE(overlay.shades.back(), 2);
        QCOMPARE(overlay.legend, (std::vector<Message>{"king on b1: 1 pawn in 1 move", "king on d1: no moves",
                                                       "king on h1: 1 pawn in 2 moves"}));
        QCOMPARE(overlay.tooltip({9, 0}), "Capture 1 of the king on h1, at move 3");
        QCOMPARE(overlay.tooltip({3, 0}), "This king is not needed");
        for (const Solution& planless : {Solution{}, Solution::impossible(Proof())}) {
            const Overlay empty = sharesOverlayOf(puzzle, planless);
            QVERIFY(empty.shades.empty() && !empty.caption.empty());
        }
    }

    void solvesItsExamples() {
        std::map<std::string, std::int64_t> optima;
        for (const auto& entry :
             std::filesystem::directory_iterator(CHESSPLAN_SOURCE_DIR "/resources/examples/capture")) {
            std::ifstream file(entry.path());
            const Puzzle puzzle = readPuzzle(std::string(std::istreambuf_iterator<char>(file), {})).puzzle;
            const Solution solution = solveNow(puzzle, {.work = 20'000'000});
            QCOMPARE(solution.status, Status::Solved);
            optima[puzzle.title] = solution.count().value();
        }
        QCOMPARE(optima["PawnsAndKings: four corners"], 20);
    }
};

CHESSPLAN_TEST(CaptureKindTest)
#include "capture_kind_test.moc"
