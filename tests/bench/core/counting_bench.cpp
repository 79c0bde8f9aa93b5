#include "core/engine/analysis.hpp"
#include "core/engine/kinds.hpp"
#include "tests/bench/harness.hpp"
#include "tests/oracles/boards.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace chessplan::bench {
namespace {

/// As in the contest problem: 8x8 with up to ten pawns and ten kings. All have the ten pawns.
std::vector<Puzzle> contestCaptures(Item piece, int mostPieces, int count) {
    Random random(1217);
    std::vector<Puzzle> puzzles(count, {.kind = "capture"});
    for (Puzzle& puzzle : puzzles) {
        test::scatter(puzzle.board, piece, random.between(1, mostPieces), random);
        test::scatter(puzzle.board, Item::Pawn, 10, random);
    }
    return puzzles;
}

void reportSpread(const std::string& name, const std::vector<Puzzle>& puzzles, std::optional<int> targetMilliseconds,
                  const std::function<void(const Puzzle&, Budget&)>& work) {
    std::vector<double> times;
    double solving = 0;
    double total = 0;
    for (const Puzzle& puzzle : puzzles) {
        solving += medianSeconds([&] { test::solveOnly(puzzle); }, 0.001);
        const auto once = [&] {
            Budget budget;
            work(puzzle, budget);
        };
        total += times.emplace_back(medianSeconds(once, 0.01));
    }
    std::ranges::sort(times);
    const std::string figure = fmt::format("median {:.1f} ms, 99% within {:.1f} ms, worst {:.1f} ms; {:.0f} solves",
                                           times[times.size() / 2] * 1e3, times[times.size() * 99 / 100] * 1e3,
                                           times.back() * 1e3, total / solving);
    targetMilliseconds
        ? report(name, figure, fmt::format("{} ms", *targetMilliseconds), times.back() * 1e3 < *targetMilliseconds)
        : report(name, figure);
}

void reportCount(std::string_view name, const Puzzle& puzzle) {
    std::string plans;
    const double seconds = medianSeconds([&] {
        Budget budget;
        plans = countPlans(puzzle, budget).count.value().plans;
    });
    report(name, fmt::format("{} in {:.0f} ms", plans, seconds * 1e3), "1 s", seconds < 1);
}

void benchCounting() {
    for (const bool isContest : {true, false}) {
        const std::vector<Puzzle> puzzles =
            isContest ? contestCaptures(Item::King, 10, 1000) : contestCaptures(Item::Knight, 4, 300);
        const std::string name = isContest ? "8x8, 10 pawns, 1 to 10 kings" : "8x8, 10 pawns, 1 to 4 knights";
        reportSpread(
            name + ": all move values", puzzles, isContest ? std::optional(16) : std::nullopt,
            [](const Puzzle& puzzle, Budget& budget) { valueMoves(puzzle, kindOf(puzzle).start(puzzle), budget); });
        reportSpread(name + ": the count", puzzles, isContest ? std::optional(100) : std::nullopt,
                     [](const Puzzle& puzzle, Budget& budget) { countPlans(puzzle, budget); });
    }
    reportCount("closed tours of 6x6", {.kind = "tour", .board = Board({6, 6}), .options = {{"closed", 1}}});
    reportCount("12 queens", {.kind = "placement", .board = Board({12, 12}), .piece = Item::Queen});
}

/// How often "Why?" has an argument that a person can check.
void benchArguments() {
    constexpr int kBoards = 500;
    Random random(1218);
    for (const int pawns : {3, 5, 8}) {
        int argued = 0;
        for (int board = 0; board < kBoards; ++board) {
            Puzzle puzzle{.kind = "capture"};
            for (int pieces = random.between(1, 2); pieces > 0; --pieces) {
                test::scatter(puzzle.board, random.below(2) == 0 ? Item::King : Item::Knight, 1, random);
            }
            test::scatter(puzzle.board, Item::Pawn, pawns, random);
            const Solution best = test::solveOnly(puzzle);
            Story story(puzzle, best, {});
            Budget budget;
            kindOf(puzzle).tellProof(story, budget);
            argued += story.rivals.empty() ? 1 : 0;
        }
        report(fmt::format("8x8, {} pawns, 1 or 2 kings and knights", pawns), fmt::format("{} of {}", argued, kBoards));
    }
}

} // namespace

CHESSPLAN_BENCHMARK("counting and move values", benchCounting)
CHESSPLAN_BENCHMARK("arguments that a person can check", benchArguments)

} // namespace chessplan::bench
