#include "core/format/reader.hpp"
#include "core/puzzles/swap/swap.hpp"
#include "tests/bench/harness.hpp"
#include "tests/oracles/swap_oracle.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace chessplan::bench {
namespace {

void benchSwapAgainstAStar() {
    double allOurs = 0;
    double allPlain = 0;
    bool doAgree = true;
    const auto figureOf = [](double ours, double plain) {
        return fmt::format("{:.0f}x ({:.3f} s against {:.1f} s)", plain / ours, ours, plain);
    };
    for (const std::string_view name : {"7th-guest-5x5", "5x5-two-rows"}) {
        const std::string path = sharedPath(fmt::format("bench/swap/{}.chessplan", name));
        if (path.empty()) {
            report(fmt::format("swap {}", name), "skipped: the published boards are absent");
            return;
        }
        const Puzzle puzzle = readPuzzle(readFile(path)).puzzle;
        const double megabytes = peakMegabytes([&] { test::solveOnly(puzzle); });
        report(fmt::format("swap {}, memory", name), fmt::format("{:.0f} MB", megabytes), "under 2 GB",
               megabytes < 2000);
        Solution solution;
        std::optional<int> fewest;
        const double ours = bestSeconds([&] { solution = test::solveOnly(puzzle); });
        const double plain =
            bestSeconds([&] { fewest = test::swapByPlainAStar(puzzle.board, *kindOf(puzzle).goalOf(puzzle)); }, 0);
        report(fmt::format("swap {}, against plain A*", name), figureOf(ours, plain), "10x", plain >= 10 * ours);
        allOurs += ours;
        allPlain += plain;
        doAgree = doAgree && solution.status == Status::Solved && solution.count() == fewest;
    }
    report("swap, both boards, against plain A*", figureOf(allOurs, allPlain), "10x",
           doAgree && allPlain >= 10 * allOurs);
}

/// The window judges each of a player's moves by solving again.
void benchSwapVerdicts() {
    constexpr double kFrameSeconds = 0.016;
    Random random(1);
    std::vector<double> times;
    for (const char* rows :
         {"n.n/.../N.N", "n###/...N/nN.#/..##", "nnn/.../.../NNN", "nnnn/..../..../NNNN",
          "nnnnn/...../...../...../NNNNN", "nnnnnnnn/......../......../......../......../......../......../NNNNNNNN"}) {
        const Board start = test::boardOf(rows);
        for (int moves = 0; moves < 50; ++moves) {
            const Puzzle puzzle{.kind = "swap",
                                .board = test::afterRandomMoves(start, moves, random),
                                .goal = swapping::makeRules().defaultGoal(start)};
            times.push_back(bestSeconds([&] { test::solveOnly(puzzle); }, 0.005));
        }
    }
    std::ranges::sort(times);
    const double slow = times[times.size() * 99 / 100];
    report("swap verdict in mid-play, 3x3 to 8x8",
           fmt::format("median {:.2f} ms, 99% {:.1f} ms, worst {:.1f} ms", times[times.size() / 2] * 1e3, slow * 1e3,
                       times.back() * 1e3),
           "99% within 16 ms", slow < kFrameSeconds);
}

void benchSwapWithinLimit() {
    Random random(1);
    const Board goal = test::boardOf("nnnnn/Nnnnn/NN.nn/NNNNn/NNNNN");
    std::vector<Board> boards(1000);
    std::ranges::generate(boards, [&] { return test::afterRandomMoves(goal, random.below(40), random); });
    const double seconds = bestSeconds([&] {
        for (const Board& board : boards) {
            fewestSwapMoves(board, goal, 10);
        }
    });
    report("swap, 1,000 one-gap 5x5 boards to depth 10", fmt::format("{:.0f} ms", seconds * 1e3));
}

void benchSwapLarge() {
    for (const auto& [side, ranks] : {std::pair(100, 10), {1000, 1}}) {
        const Puzzle puzzle{.kind = "swap", .board = test::facingRanks({side, side}, ranks)};
        const Solution solution = test::solveOnly(puzzle, {.seconds = 60});
        report(fmt::format("swap, {} knights across {}x{}", 2 * side * ranks, side, side),
               fmt::format("{} moves, bound {}, {:.2f} s", solution.moves.size(), *solution.bound, solution.seconds));
    }
}

} // namespace

CHESSPLAN_BENCHMARK("swap-astar", benchSwapAgainstAStar)
CHESSPLAN_BENCHMARK("swap-verdicts", benchSwapVerdicts)
CHESSPLAN_BENCHMARK("swap-limit", benchSwapWithinLimit)
CHESSPLAN_BENCHMARK("swap-large", benchSwapLarge)

} // namespace chessplan::bench
