#include "core/puzzles/survival/distribution.hpp"
#include "core/puzzles/survival/fraction.hpp"
#include "tests/bench/harness.hpp"
#include "tests/oracles/survival_oracle.hpp"

#include <cmath>
#include <fmt/format.h>
#include <numeric>

namespace chessplan::bench {
namespace {

/// The plain two-table method in doubles. It rescales now and then, or underflow would slow it down unfairly.
double plainSurvival(const Board& board, int moves) {
    std::vector<double> table(board.size().area());
    std::vector<double> next = table;
    table[board.size().index(board.pieces().front())] = 1;
    double logarithm = 0;
    for (int move = 1; move <= moves; ++move) {
        test::passOn(board, stepsOf(Item::Knight), table, next);
        table.swap(next);
        if (move % 256 == 0 || move == moves) {
            const double total = std::reduce(table.begin(), table.end());
            logarithm += std::log10(total);
            for (double& share : table) {
                share /= total;
            }
        }
    }
    return logarithm - moves * std::log10(8.0);
}

void walk(const Board& board, int moves) {
    Budget budget;
    survival::Walker walker(board);
    while (walker.distribution().moves() < moves) {
        walker.advance(budget);
    }
}

Board centralKnight(int side, int walls = 0) {
    Board board({side, side});
    board.put({side / 2, side / 2}, Item::Knight);
    Random random(1);
    test::scatter(board, Item::Wall, walls, random);
    return board;
}

void compareSurvival(int side, int moves, int walls = 0) {
    const Board board = centralKnight(side, walls);
    const std::string name = fmt::format("survival {0}x{0}, {1} walls, K = {2}", side, walls, moves);
    const auto row = [&](std::string_view what, double seconds, double baseline) {
        report(fmt::format("{}, {}", name, what),
               fmt::format("{:.1f} times as fast ({:.2f} ms)", baseline / seconds, seconds * 1e3), "no slower",
               seconds <= baseline);
    };
    [[maybe_unused]] volatile double kept = 0;
    const double plain = medianSeconds([&] { kept = plainSurvival(board, moves); }, 0.2);
    row("probability against two tables of doubles", medianSeconds([&] { walk(board, moves); }, 0.2), plain);

    Solution solution;
    const double whole = medianSeconds([&] { solution = test::solveOnly(test::survivalPuzzle(board, moves)); }, 0.2);
    if (!solution.fraction) {
        row("probability and plot against two tables of doubles", whole, plain);
        return;
    }
    const double plainExact = medianSeconds([&] { test::survivalByTable(board, moves).get_str(); }, 0.2);
    const double exact = medianSeconds(
        [&] {
            Budget budget;
            survival::exactSurvival(board, moves, budget);
        },
        0.2);
    row("fraction against two tables of GMP integers", exact, plainExact);
    row("whole answer against two tables of GMP integers", whole, plainExact);
    report(name + ", whole answer against two tables of doubles", fmt::format("{:.2f} times as fast", plain / whole));
}

void benchSurvival() {
    const double few = peakMegabytes([] { walk(centralKnight(8), 1000); });
    const double many = peakMegabytes([] { walk(centralKnight(8), 1'000'000); });
    report("survival 8x8, memory added from K = 1000 to 1000000, plot aside", fmt::format("{:.1f} MB", many - few),
           "under 1 MB", many - few < 1);
    compareSurvival(8, 3000);
    compareSurvival(8, 3000, 6);
    compareSurvival(8, 100'000);
    compareSurvival(50, 500);
    compareSurvival(50, 500, 250);
    compareSurvival(kMaxSide, 300);
}

} // namespace

CHESSPLAN_BENCHMARK("survival", benchSurvival)

} // namespace chessplan::bench
