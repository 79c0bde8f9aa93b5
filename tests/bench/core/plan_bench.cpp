#include "core/board/replay.hpp"
#include "tests/bench/harness.hpp"

#include <fmt/format.h>

namespace chessplan::bench {
namespace {

void benchReplay() {
    Board board({kMaxSide, kMaxSide});
    board.put({0, 0}, Item::Knight);
    Plan plan;
    for (int pair = 0; pair < 500'000; ++pair) {
        plan.insert(plan.end(), {{{0, 0}, {1, 2}}, {{1, 2}, {0, 0}}});
    }
    const double seconds = medianSeconds([&] {
        Position position(board, {});
        replay(position, plan);
    });
    report("checking a plan of a million moves", fmt::format("{:.1f} ms", seconds * 1e3));
}

} // namespace

CHESSPLAN_BENCHMARK("replay", benchReplay)

} // namespace chessplan::bench
