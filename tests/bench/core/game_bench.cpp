#include "tests/bench/harness.hpp"
#include "tests/oracles/boards.hpp"

#include <fmt/format.h>

namespace chessplan::bench {
namespace {

double gameSeconds(int side) {
    Random random(1);
    Puzzle puzzle{.kind = "game", .board = Board({side, side})};
    puzzle.board.put({side - 1, 0}, Item::Knight);
    test::scatter(puzzle.board, Item::Wall, side * side / 10, random);
    return medianSeconds([&] { test::solveOnly(puzzle); });
}

void benchGame() {
    const double whole = gameSeconds(kMaxSide);
    const double ratio = whole / gameSeconds(316);
    report("game 1000x1000, 10% walls, against a tenth of the area",
           fmt::format("{:.1f} times ({:.0f} ms)", ratio, whole * 1e3), "at most 15 times", ratio <= 15);
}

} // namespace

CHESSPLAN_BENCHMARK("game", benchGame)

} // namespace chessplan::bench
