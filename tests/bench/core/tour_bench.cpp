#include "tests/bench/harness.hpp"
#include "tests/oracles/tour_oracle.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace chessplan::bench {
namespace {

using namespace test;

/// The baseline: from a1, always to the square with the fewest onward moves, until stuck. Ties go to the square
/// farthest from the centre, with which the pass covers the whole of the largest board.
Plan warnsdorffPass(Size size) {
    std::vector<std::uint8_t> isVisited(size.area());
    const auto isAhead = [&](Square square) { return size.contains(square) && isVisited[size.index(square)] == 0; };
    Plan plan;
    plan.reserve(size.area());
    for (Square knight;;) {
        isVisited[size.index(knight)] = 1;
        std::optional<Square> best;
        std::pair<std::ptrdiff_t, int> bestRank;
        for (const Step step : stepsOf(Item::Knight)) {
            if (const Square next = knight + step; isAhead(next)) {
                const Step twiceOff = Square{2 * next.file, 2 * next.rank} - Square{size.width - 1, size.height - 1};
                const std::pair rank{
                    std::ranges::count_if(stepsOf(Item::Knight), [&](Step by) { return isAhead(next + by); }),
                    -twiceOff.files * twiceOff.files - twiceOff.ranks * twiceOff.ranks};
                if (!best || rank < bestRank) {
                    best = next;
                    bestRank = rank;
                }
            }
        }
        if (!best) {
            return plan;
        }
        plan.push_back({knight, *best});
        knight = *best;
    }
}

void benchTourRectangles() {
    constexpr Size kLargest{kMaxSide, kMaxSide};
    std::size_t passMoves = 0;
    const double pass = medianSeconds([&] { passMoves = warnsdorffPass(kLargest).size(); });
    report("one Warnsdorff pass on 1000x1000", fmt::format("{:.1f} ms for {} moves", pass * 1e3, passMoves));
    for (const auto& [name, puzzle] :
         {std::pair{"1000x1000 closed", tourPuzzle(Board(kLargest), true)},
          {"999x999 closed, king", tourPuzzle(Board({999, 999}), true, std::nullopt, Item::King)},
          {"999x999 from the centre", tourPuzzle(Board({999, 999}), false, Square{499, 499})}}) {
        Status status = Status::Unproven;
        const double seconds = medianSeconds([&, &asked = puzzle] { status = solveOnly(asked).status; });
        report(fmt::format("{}, solved and replayed", name),
               fmt::format("{:.1f} ms, {:.2f} passes", seconds * 1e3, seconds / pass), "at most 3 passes",
               status == Status::Solved && seconds <= 3 * pass);
    }
    const double megabytes = peakMegabytes([&] { solveOnly(tourPuzzle(Board(kLargest), true)); });
    report("1000x1000 closed, peak memory", fmt::format("{:.0f} MB", megabytes), "under 200 MB", megabytes < 200);
}

void benchTourWalls() {
    Random random(1);
    for (const bool isClosed : {false, true}) {
        int solved = 0;
        int impossible = 0;
        double slowest = 0;
        for (int run = 0; run < 100; ++run) {
            const Solution solution =
                solveOnly(tourPuzzle(balancedWalls({12, 12}, 10, random), isClosed), {.seconds = 10});
            solved += solution.status == Status::Solved ? 1 : 0;
            impossible += solution.status == Status::Impossible ? 1 : 0;
            slowest = std::max(slowest, solution.seconds);
        }
        report(fmt::format("100 boards of 12x12 with 10 walls, {}", isClosed ? "closed" : "open"),
               fmt::format("{} tours, {} impossible, slowest {:.2f} ms", solved, impossible, slowest * 1e3),
               "all decided", solved + impossible == 100);
    }
    const Solution large =
        solveOnly(tourPuzzle(balancedWalls({kMaxSide, kMaxSide}, 1000, random), true), {.seconds = 60});
    report("1000x1000 with 1,000 walls, closed",
           fmt::format("{} in {:.2f} s", headline({.kind = "tour"}, large), large.seconds));
}

/// Plays at random, takes back each move that loses the tour, and times every verdict.
void benchTourVerdicts() {
    Random random(2);
    std::vector<double> times;
    for (int game = 0; game < 40; ++game) {
        Square knight = Size{}.square(random.below(Size{}.area()));
        const Puzzle puzzle = tourPuzzle(Board(), game % 2 == 0, knight);
        Position position = kindOf(puzzle).start(puzzle);
        while (!kindOf(puzzle).isComplete(puzzle, position)) {
            const Move move = random.pick(position.legalMovesFrom(knight));
            Position tried = position;
            tried.play(move);
            Status status = Status::Unproven;
            const auto judge = [&] {
                Budget budget;
                status = solveFrom(puzzle, tried, budget).status;
            };
            times.push_back(medianSeconds(judge, 0));
            if (status == Status::Solved) {
                position = tried;
                knight = move.to;
            }
        }
    }
    std::ranges::sort(times);
    const double slow = times[times.size() * 99 / 100];
    report(fmt::format("{} verdicts on attempts at 8x8", times.size()),
           fmt::format("median {:.3f} ms, 99% within {:.3f} ms", times[times.size() / 2] * 1e3, slow * 1e3),
           "99% within 16 ms", slow < 0.016);
}

/// A deadline is noticed at the same places as Stop.
} // namespace

CHESSPLAN_BENCHMARK("tour rectangles", benchTourRectangles)
CHESSPLAN_BENCHMARK("tour walls", benchTourWalls)
CHESSPLAN_BENCHMARK("tour verdicts", benchTourVerdicts)

} // namespace chessplan::bench
