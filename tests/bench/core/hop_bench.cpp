#include "tests/bench/harness.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/oracles/distances.hpp"

#include <fmt/format.h>

namespace chessplan::bench {
namespace {

void reportHop(std::string_view name, Item piece, Square start, Square target) {
    Puzzle puzzle{.kind = "hop", .board = Board({kMaxSide, kMaxSide})};
    puzzle.board.put(start, piece);
    puzzle.board.put(target, Item::Target);
    const double megabytes = peakMegabytes([&] { test::solveOnly(puzzle); });
    const double search = medianSeconds([&] { test::distancesFrom(puzzle.board, start, piece); });
    const double counting = medianSeconds([&] { test::solveOnly(puzzle); });
    report(fmt::format("hop 1000x1000, {}, with the exact count", name),
           fmt::format("{:.0f} ms, {:.1f} searches, {:.0f} MB", counting * 1e3, counting / search, megabytes),
           "10 searches, 100 MB", counting <= 10 * search && megabytes <= 100);
}

/// Corner to corner, with a tenth of the board walled.
Puzzle walledHop(Item piece) {
    Puzzle puzzle{.kind = "hop", .board = Board({kMaxSide, kMaxSide})};
    puzzle.board.put({2, 2}, piece);
    puzzle.board.put({997, 990}, Item::Target);
    Random random(1);
    test::scatter(puzzle.board, Item::Wall, kMaxSide * kMaxSide / 10, random);
    return puzzle;
}

void reportAgainstKnight(std::string_view measure, const Puzzle& puzzle) {
    const Puzzle baseline = walledHop(Item::Knight);
    const double megabytes = peakMegabytes([&] { test::solveOnly(puzzle); });
    const double seconds = medianSeconds([&] { test::solveOnly(puzzle); });
    const double ratio = seconds / medianSeconds([&] { test::solveOnly(baseline); });
    report(fmt::format("{}, against a knight's hop with 10% walls", measure),
           fmt::format("{:.0f} ms, {:.1f} times, {:.0f} MB", seconds * 1e3, ratio, megabytes), "10 times, 200 MB",
           ratio <= 10 && megabytes <= 200 && test::solveOnly(puzzle).status == Status::Solved);
}

void benchQueens() {
    reportAgainstKnight("a queen's hop on 1000x1000 with 10% walls", walledHop(Item::Queen));
    reportAgainstKnight("1,000 queens",
                        {.kind = "placement", .board = Board({kMaxSide, kMaxSide}), .piece = Item::Queen});
}

void benchHop() {
    reportHop("knight corner to corner", Item::Knight, {0, 0}, {999, 999});
    reportHop("king side to side", Item::King, {0, 500}, {999, 500});
}

} // namespace

CHESSPLAN_BENCHMARK("hop", benchHop)
CHESSPLAN_BENCHMARK("queens", benchQueens)

} // namespace chessplan::bench
