#include "core/format/writer.hpp"
#include "core/platform/process.hpp"
#include "tests/bench/harness.hpp"
#include "tests/oracles/capture_oracle.hpp"

#include <sstream>

namespace chessplan::bench {
namespace {

struct Family {
    const char* name;
    int boards;
    /// They take turns.
    std::vector<test::CaptureRecipe> recipes;
    int target = 50;
};

std::vector<Family> captureFamilies() {
    constexpr Size kMid{16, 16};
    constexpr Size kLarge{32, 32};
    constexpr Size kHuge{64, 64};
    return {
        {"8x8, 10 pawns, kings", 15, {{{}, 1, 0, 10}, {{}, 4, 0, 10}, {{}, 10, 0, 10}}, 0},
        {"8x8, 20 to 60 pawns, kings", 15, {{{}, 1, 0, 20}, {{}, 3, 0, 40}, {{}, 4, 0, 60}}},
        {"8x8, 20 to 60 pawns, knights", 15, {{{}, 0, 2, 20}, {{}, 0, 4, 45}, {{}, 0, 3, 60}}},
        {"8x8, 20 to 55 pawns, mixed", 15, {{{}, 1, 1, 20}, {{}, 2, 1, 30}, {{}, 2, 2, 55}}},
        {"16x16, 40 pawns, mixed",
         15,
         {{kMid, 2, 1, 40}, {kMid, 1, 2, 40, 38}, {kMid, 2, 2, 40}, {kMid, 3, 1, 40, 38}},
         500},
        {"32x32, 100 pawns, kings", 15, {{kLarge, 4, 0, 100}, {kLarge, 6, 0, 100}, {kLarge, 5, 0, 100, 153}}, 500},
        {"32x32, 100 pawns, knights", 15, {{kLarge, 0, 4, 100}, {kLarge, 0, 6, 100}, {kLarge, 0, 5, 100, 153}}, 500},
        {"32x32, 100 pawns, mixed", 5, {{kLarge, 2, 2, 100}, {kLarge, 3, 3, 100}, {kLarge, 3, 2, 100, 153}}, 0},
        {"64x64, 250 pawns, one type", 5, {{kHuge, 6, 0, 250}, {kHuge, 0, 6, 250}}, 0},
        {"64x64, 250 pawns, mixed", 3, {{kHuge, 3, 3, 250}}, 0}};
}

std::optional<FreshSolve> solveByCpSat(const Puzzle& puzzle) {
    const char* python = std::getenv("CHESSPLAN_ORTOOLS_PYTHON");
    std::istringstream words(
        runProgram({python ? python : "python3", CHESSPLAN_SOURCE_DIR "/tests/bench/peers/cpsat.py", "/dev/stdin"},
                   writeGrid(puzzle), {.seconds = Limits::kNoTimeLimit})
            .output);
    FreshSolve result;
    return words >> result.value >> result.isProven >> result.seconds ? std::optional(result) : std::nullopt;
}

void benchCaptureAgainstCpSat() {
    std::vector<double> familyRatios;
    Random random(kUntunedSeed);
    for (const auto& [name, boards, recipes, target] : captureFamilies()) {
        std::vector<double> ours;
        std::vector<double> theirs;
        std::vector<double> ratios;
        int theirFailures = 0;
        for (int board = 0; board < boards; ++board) {
            const Puzzle puzzle{.kind = "capture",
                                .board = test::randomCaptureBoard(recipes[board % recipes.size()], random)};
            const FreshSolve own = solveInFreshProcess(puzzle, {.seconds = 20});
            const std::optional<FreshSolve> peer = solveByCpSat(puzzle);
            if (!peer) {
                return report("CP-SAT",
                              "skipped: OR-Tools is absent; set CHESSPLAN_ORTOOLS_PYTHON to a Python that has it");
            }
            // Blocking can only add moves.
            if (peer->isProven && own.value >= 0 && own.value < peer->value) {
                report(name, "CP-SAT has a higher value", "none", false);
            }
            ours.push_back(own.seconds);
            theirs.push_back(peer->seconds);
            ratios.push_back(own.isProven ? peer->seconds / own.seconds : 0);
            theirFailures += peer->isProven ? 0 : 1;
        }
        const double ratio = familyRatios.emplace_back(medianOf(ratios));
        const std::string figure = fmt::format(
            "{:.2f} ms, CP-SAT {:.0f} ms and {} of {} unproven: {}{:.0f} times as fast", medianOf(ours) * 1e3,
            medianOf(theirs) * 1e3, theirFailures, boards, theirFailures > 0 ? "at least " : "", ratio);
        target > 0 ? report(name, figure, fmt::format("{} times", target), ratio >= target) : report(name, figure);
    }
    report("the median family", fmt::format("at least {:.0f} times as fast", medianOf(familyRatios)), "100 times",
           medianOf(familyRatios) >= 100);
}

} // namespace

CHESSPLAN_BENCHMARK("capture-cpsat", benchCaptureAgainstCpSat)

} // namespace chessplan::bench
