#include "core/puzzles/capture/solver.hpp"
#include "tests/bench/harness.hpp"
#include "tests/oracles/capture_oracle.hpp"
#include "tests/oracles/swap_oracle.hpp"

#include <future>

namespace chessplan::bench {
namespace {

/// Nothing if it has finished by then.
std::optional<double> secondsToStop(const Puzzle& puzzle, double after) {
    std::stop_source stop;
    const std::future<void> solving = std::async(std::launch::async, [&] {
        Budget budget({.threads = availableThreads()}, stop.get_token());
        solve(puzzle, budget, [](const Solution&) {});
    });
    if (solving.wait_for(std::chrono::duration<double>(after)) == std::future_status::ready) {
        return std::nullopt;
    }
    return secondsOf([&] {
        stop.request_stop();
        solving.wait();
    });
}

void reportStopping(std::string_view name, const Puzzle& puzzle) {
    double slowest = 0;
    for (const double after : {0.002, 0.02, 0.1, 0.4, 1.0, 2.0, 6.0}) {
        const std::optional<double> seconds = secondsToStop(puzzle, after);
        if (!seconds) {
            break;
        }
        slowest = std::max(slowest, *seconds);
    }
    report(fmt::format("stopping a {}, {}", puzzle.kind, name), fmt::format("{:.0f} ms at worst", slowest * 1e3),
           "50 ms", slowest <= 0.05);
}

Puzzle stocked(const char* kind, int side, const std::vector<std::pair<Item, int>>& stock, Item piece = Item::Knight,
               OptionValues options = {}) {
    Random random(kUntunedSeed);
    Puzzle puzzle{.kind = kind, .board = Board({side, side}), .options = std::move(options), .piece = piece};
    for (const auto& [item, count] : stock) {
        test::scatter(puzzle.board, item, count, random);
    }
    return puzzle;
}

void benchStopping() {
    using enum Item;
    constexpr std::pair kManyWalls{Wall, 100'000};
    reportStopping("1,000 pawns", stocked("capture", 128, {{King, 4}, {Knight, 4}, {Pawn, 1000}}));
    reportStopping("walls, 5,000 pawns",
                   stocked("capture", kMaxSide, {{King, 4}, {Knight, 4}, {Pawn, 5000}, kManyWalls}));
    reportStopping("10,000 pawns", stocked("capture", kMaxSide, {{King, 4}, {Knight, 4}, {Pawn, capture::kMaxPawns}}));
    reportStopping("sliders, 2,000 pawns",
                   stocked("capture", 200, {{Queen, 2}, {Bishop, 2}, {Pawn, 2000}, {Wall, 4000}}));
    reportStopping("a queen", stocked("hop", kMaxSide, {{Queen, 1}, {Target, 1}, kManyWalls}));
    reportStopping("a king", stocked("hop", kMaxSide, {{King, 1}, {Target, 1}}));
    reportStopping("7x7, three ranks each", {.kind = "swap", .board = test::facingRanks({7, 7}, 3)});
    for (const auto& [side, knights] :
         {std::pair(8, 31), {14, 80}, {40, 500}, {110, 5000}, {kMaxSide, 400}, {kMaxSide, 5000}}) {
        reportStopping(fmt::format("{0}x{0}, {1} a side", side, knights),
                       stocked("swap", side, {{Knight, knights}, {BlackKnight, knights}}));
    }
    reportStopping("walls", stocked("tour", kMaxSide, {{Wall, 1000}}, King));
    reportStopping("a knight", stocked("tour", kMaxSide - 1, {}));
    reportStopping("knights", stocked("placement", kMaxSide, {kManyWalls}));
    reportStopping("queens", stocked("placement", kMaxSide, {kManyWalls}, Queen));
    reportStopping("queens, 40x40", stocked("placement", 40, {{Wall, 300}}, Queen));
    reportStopping("walls", stocked("survival", kMaxSide, {{Knight, 1}, kManyWalls}, Knight, {{"moves", 1'000'000}}));
    reportStopping("50x50", stocked("survival", 50, {{Knight, 1}}, Knight, {{"moves", 20'000}}));
    reportStopping("walls", stocked("game", kMaxSide, {{Knight, 1}, kManyWalls}));
}

} // namespace

CHESSPLAN_BENCHMARK("stop", benchStopping)

} // namespace chessplan::bench
