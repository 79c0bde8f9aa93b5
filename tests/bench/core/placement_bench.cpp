#include "tests/bench/harness.hpp"
#include "tests/oracles/boards.hpp"

#include <fmt/core.h>

namespace chessplan::bench {
namespace {

/// The mean over several boards, since the time varies from one to the next.
double placementSeconds(int side, int wallPercent) {
    constexpr int kBoards = 6;
    Random random(1);
    double total = 0;
    for (int trial = 0; trial < kBoards; ++trial) {
        Puzzle puzzle{.kind = "placement", .board = Board({side, side})};
        test::scatter(puzzle.board, Item::Wall, side * side * wallPercent / 100, random);
        total += bestSeconds([&] { test::solveNow(puzzle); }, side == kMaxSide ? 0.3 : 0.05);
    }
    return total / kBoards;
}

void benchPlacement() {
    for (const int wallPercent : {0, 10, 30, 50}) {
        const double whole = placementSeconds(kMaxSide, wallPercent);
        const double ratio = whole / placementSeconds(316, wallPercent);
        const std::string measure =
            fmt::format("placement 1000x1000, {}% walls, against a tenth of the area", wallPercent);
        const std::string figure = fmt::format("{:.1f} times ({:.0f} ms)", ratio, whole * 1e3);
        if (wallPercent == 10) {
            report(measure, figure, "at most 20 times", ratio <= 20);
        } else {
            report(measure, figure);
        }
    }
}

} // namespace

CHESSPLAN_BENCHMARK("placement", benchPlacement)

} // namespace chessplan::bench
