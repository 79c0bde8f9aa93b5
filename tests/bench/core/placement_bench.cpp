#include "tests/bench/harness.hpp"
#include "tests/oracles/boards.hpp"

#include <fmt/format.h>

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
        total += medianSeconds([&] { test::solveOnly(puzzle); }, side == kMaxSide ? 0.3 : 0.05);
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

void reportSearch(std::string_view name, const MoveSet& moves, int side, int wallPercent) {
    constexpr int kBoards = 10;
    Random random(1);
    int proven = 0;
    double slowest = 0;
    for (int trial = 0; trial < kBoards; ++trial) {
        Puzzle puzzle{.kind = "placement", .board = Board({side, side})};
        puzzle.piece = puzzle.board.pieceSet().define('A', moves);
        test::scatter(puzzle.board, Item::Wall, side * side * wallPercent / 100, random);
        const Solution solution = test::solveOnly(puzzle, {.seconds = 10});
        proven += solution.status == Status::Solved ? 1 : 0;
        slowest = std::max(slowest, solution.seconds);
    }
    report(fmt::format("placement {0}x{0}, {1}, {2}% walls", side, name, wallPercent),
           fmt::format("{} of {} proven, slowest {:.0f} ms", proven, kBoards, slowest * 1e3));
}

void benchPlacementSearch() {
    reportSearch("queens", builtIn(Item::Queen).moves, 16, 10);
    reportSearch("kings", builtIn(Item::King).moves, 30, 10);
    reportSearch("leaps 1,2 2,2", {{1, 2}, {2, 2}}, 14, 10);
}

} // namespace

CHESSPLAN_BENCHMARK("placement-search", benchPlacementSearch)
CHESSPLAN_BENCHMARK("placement", benchPlacement)

} // namespace chessplan::bench
