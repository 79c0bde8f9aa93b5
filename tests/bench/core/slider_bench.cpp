#include "core/engine/review.hpp"
#include "core/format/reader.hpp"
#include "tests/bench/harness.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/oracles/deepening_oracle.hpp"
#include "tests/oracles/exhaustive_play.hpp"

#include <filesystem>
#include <fmt/format.h>

namespace chessplan::bench {
namespace {

void reportShareInAFrame(std::string_view name, std::vector<double> times) {
    std::ranges::sort(times);
    const double percentile = times[times.size() * 99 / 100];
    report(name,
           fmt::format("median {:.2f} ms, 99% within {:.1f} ms, worst {:.0f} ms", times[times.size() / 2] * 1e3,
                       percentile * 1e3, times.back() * 1e3),
           "99% within 16 ms", percentile <= 0.016);
}

void benchSmallSliders() {
    Random random(2026);
    std::vector<double> solves;
    std::vector<double> verdicts;
    while (solves.size() < 2000) {
        Puzzle puzzle{.kind = "capture"};
        for (int pieces = random.between(1, 3); pieces > 0; --pieces) {
            test::scatter(puzzle.board, test::randomPiece(puzzle.board, PieceRange::Any, random), 1, random);
        }
        test::scatter(puzzle.board, Item::Pawn, 10, random);
        test::scatter(puzzle.board, Item::Wall, random.below(2) * random.below(16), random);
        const Solution best = test::solveOnly(puzzle, {.seconds = 10});
        if (best.status == Status::Impossible) {
            continue; // Mostly a pawn out of reach, which would flatter.
        }
        solves.push_back(best.seconds);
        Position position = kindOf(puzzle).start(puzzle);
        for (Plan moves; moves.size() < 3;) {
            position.play(moves.emplace_back(random.pick(test::allLegalMoves(position))));
            Budget budget({.seconds = 10});
            judgeMoves(puzzle, best, moves, budget);
            verdicts.push_back(budget.elapsedSeconds());
        }
    }
    reportShareInAFrame("8x8, 10 pawns, up to 3 pieces of any types", solves);
    reportShareInAFrame("their verdicts in Try it", verdicts);
}

void benchSlidersAgainstDeepening() {
    const std::string folder = sharedPath("more/pieces-bench");
    if (folder.empty()) {
        return report("pieces-bench", "skipped: the published boards are absent");
    }
    std::vector<std::filesystem::path> paths(std::filesystem::directory_iterator(folder), {});
    std::ranges::sort(paths);
    for (const std::filesystem::path& path : paths) {
        const Puzzle puzzle = readPuzzle(readFile(path.string())).puzzle;
        Solution solution;
        int optimum = 0;
        const double ours = medianSeconds([&] { solution = test::solveOnly(puzzle, {.seconds = 20}); }, 0.1);
        const double plain = medianSeconds([&] { optimum = test::captureByIterativeDeepening(puzzle.board); }, 0.1);
        report(path.stem().string(),
               fmt::format("{:.2f} ms, iterative deepening {:.0f} ms: {:.0f} times as fast", ours * 1e3, plain * 1e3,
                           plain / ours),
               "proven, 10 times",
               solution.status == Status::Solved && solution.count() == optimum && plain >= 10 * ours);
    }
}

void benchLargeSliders() {
    for (const int side : {16, 32}) {
        Random random(2026 + side);
        constexpr int kBoards = 30;
        int proven = 0;
        double widest = 0;
        for (int boards = 0; boards < kBoards;) {
            Puzzle puzzle{.kind = "capture", .board = Board({side, side})};
            for (int pieces = random.between(2, 5); pieces > 0; --pieces) {
                test::scatter(puzzle.board, random.pick(std::array{Item::Rook, Item::Bishop, Item::Queen}), 1, random);
            }
            test::scatter(puzzle.board, Item::Pawn, random.between(40, 100), random);
            test::scatter(puzzle.board, Item::Wall, random.below(2) * side * side / 10, random);
            const Solution early = test::solveOnly(puzzle, {.seconds = 2});
            if (early.status != Status::Impossible) {
                ++boards;
                widest =
                    std::max(widest, static_cast<double>(early.count().value()) / static_cast<double>(*early.bound));
                proven +=
                    early.status == Status::Solved || test::solveOnly(puzzle, {.seconds = 20}).status == Status::Solved
                        ? 1
                        : 0;
            }
        }
        report(fmt::format("{0}x{0}, 40 to 100 pawns, 2 to 5 sliders", side),
               fmt::format("within {:.1f}% in 2 s; {} of {} proven in 20 s", 100 * (widest - 1), proven, kBoards), "5%",
               widest <= 1.05);
    }
}

} // namespace

CHESSPLAN_BENCHMARK("sliders-deepening", benchSlidersAgainstDeepening)
CHESSPLAN_BENCHMARK("sliders-large", benchLargeSliders)
CHESSPLAN_BENCHMARK("sliders-small", benchSmallSliders)

} // namespace chessplan::bench
