#include "tests/bench/harness.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/oracles/distances.hpp"

#include <fmt/core.h>

namespace chessplan::bench {
namespace {

void reportHop(std::string_view name, Item piece, Square start, Square target) {
    Puzzle puzzle{.kind = "hop", .board = Board({kMaxSide, kMaxSide})};
    puzzle.board.put(start, piece);
    puzzle.board.put(target, Item::Target);
    const double megabytes = peakMegabytes([&] { test::solveNow(puzzle); });
    const double search = bestSeconds([&] { test::distancesFrom(puzzle.board, start, piece); });
    const double counting = bestSeconds([&] { test::solveNow(puzzle); });
    report(fmt::format("hop 1000x1000, {}, with the exact count", name),
           fmt::format("{:.0f} ms, {:.1f} searches, {:.0f} MB", counting * 1e3, counting / search, megabytes),
           "10 searches, 100 MB", counting <= 10 * search && megabytes <= 100);
}

void benchHop() {
    reportHop("knight corner to corner", Item::Knight, {0, 0}, {999, 999});
    reportHop("king side to side", Item::King, {0, 500}, {999, 500});
}

} // namespace

CHESSPLAN_BENCHMARK("hop", benchHop)

} // namespace chessplan::bench
