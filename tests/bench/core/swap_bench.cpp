#include "core/engine/review.hpp"
#include "core/format/reader.hpp"
#include "core/puzzles/swap/swap.hpp"
#include "tests/bench/harness.hpp"
#include "tests/oracles/exhaustive_play.hpp"
#include "tests/oracles/swap_oracle.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <numeric>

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
        const double ours = medianSeconds([&] { solution = test::solveOnly(puzzle); });
        const double plain =
            medianSeconds([&] { fewest = test::swapByPlainAStar(puzzle.board, *kindOf(puzzle).goalOf(puzzle)); }, 0);
        report(fmt::format("swap {}, against plain A*", name), figureOf(ours, plain), "10x", plain >= 10 * ours);
        allOurs += ours;
        allPlain += plain;
        doAgree = doAgree && solution.status == Status::Solved && solution.count() == fewest;
    }
    report("swap, both boards, against plain A*", figureOf(allOurs, allPlain), "10x",
           doAgree && allPlain >= 10 * allOurs);
}

Puzzle shuffledSwap(int side, int knights, bool trades, Random& random) {
    Puzzle puzzle{.kind = "swap", .board = Board({side, side})};
    test::scatter(puzzle.board, Item::Knight, knights, random);
    test::scatter(puzzle.board, Item::BlackKnight, knights, random);
    puzzle.goal = trades ? std::nullopt : std::optional(test::withKnightsShuffled(puzzle.board, random));
    return puzzle;
}

void reportSwapProofs(std::string_view name, const std::vector<Puzzle>& puzzles, double seconds, std::size_t wanted) {
    std::vector<double> times;
    std::size_t proven = 0;
    for (const Puzzle& puzzle : puzzles) {
        const FreshSolve solved = solveInFreshProcess(puzzle, {.seconds = seconds});
        times.push_back(solved.seconds);
        proven += solved.isProven ? 1 : 0;
    }
    report(fmt::format("swap, {}, in {} s", name, seconds),
           fmt::format("{} of {} proven; median {:.0f} ms, worst {:.2f} s", proven, puzzles.size(),
                       medianOf(times) * 1e3, std::ranges::max(times)),
           wanted > 0 ? std::to_string(wanted) : "as many as can be", proven >= wanted);
}

void benchSwapHard() {
    if (const std::string folder = sharedPath("more/hard-swap"); !folder.empty()) {
        std::vector<Puzzle> published;
        for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
            if (file.extension() == ".chessplan") {
                published.push_back(readPuzzle(readFile(file)).puzzle);
            }
        }
        reportSwapProofs("the published hard boards", published, 1, published.size());
    }
    Random random(kUntunedSeed);
    for (const bool trades : {true, false}) {
        const auto boards = [&](int count, int side, int fewest, int most) {
            std::vector<Puzzle> puzzles(count);
            std::ranges::generate(puzzles,
                                  [&] { return shuffledSwap(side, random.between(fewest, most), trades, random); });
            return puzzles;
        };
        const std::string goal = trades ? "trading places" : "any goal";
        reportSwapProofs("8x8, 4 to 16 a side, " + goal, boards(200, 8, 4, 16), 2, 190);
        reportSwapProofs("8x8, 24 a side, " + goal, boards(10, 8, 24, 24), 60, 0);
        reportSwapProofs("6x6, 17 a side, " + goal, boards(10, 6, 17, 17), 60, 0);
    }
}

/// Each of ten random moves is judged as the window does it, and the position is also solved afresh.
void benchSwapVerdicts() {
    Random random(kUntunedSeed);
    for (const auto& [side, knights] : {std::pair(4, 3), {5, 10}, {8, 8}, {8, 16}}) {
        std::vector<double> times;
        double afresh = 0;
        for (int game = 0; game < 20; ++game) {
            const Puzzle puzzle = shuffledSwap(side, knights, true, random);
            const Solution best = test::solveOnly(puzzle);
            Position position = kindOf(puzzle).start(puzzle);
            Budget budget;
            for (Verdict verdict; verdict.moves.size() < 10;) {
                Plan moves = verdict.moves;
                position.play(moves.emplace_back(random.pick(test::allLegalMoves(position))));
                times.push_back(secondsOf([&] { verdict = judgeMoves(puzzle, best, moves, budget, &verdict); }));
                afresh += secondsOf([&] { solveFrom(puzzle, position, budget); });
            }
        }
        std::ranges::sort(times);
        report(fmt::format("swap verdicts, {0}x{0}, {1} a side", side, knights),
               fmt::format("median {:.2f} ms, 90% {:.1f} ms, worst {:.0f} ms; {:.1f} times as fast as afresh",
                           medianOf(times) * 1e3, times[times.size() * 9 / 10] * 1e3, times.back() * 1e3,
                           afresh / std::reduce(times.begin(), times.end())));
    }
}

void benchSwapWithinLimit() {
    Random random(1);
    const Board goal = test::boardOf("nnnnn/Nnnnn/NN.nn/NNNNn/NNNNN");
    std::vector<Board> boards(1000);
    std::ranges::generate(boards, [&] { return test::afterRandomMoves(goal, random.below(40), random); });
    const double seconds = medianSeconds([&] {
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
CHESSPLAN_BENCHMARK("swap-hard", benchSwapHard)
CHESSPLAN_BENCHMARK("swap-limit", benchSwapWithinLimit)
CHESSPLAN_BENCHMARK("swap-large", benchSwapLarge)

} // namespace chessplan::bench
