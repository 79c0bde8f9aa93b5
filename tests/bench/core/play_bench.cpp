#include "core/engine/generator.hpp"
#include "core/engine/review.hpp"
#include "tests/bench/harness.hpp"
#include "tests/oracles/boards.hpp"
#include "tests/oracles/exhaustive_play.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace chessplan::bench {
namespace {

void reportGenerating(std::string_view name, const PuzzleKind& kind, Recipe recipe) {
    Budget budget({.seconds = 1});
    int made = 0;
    for (recipe.seed = 1; generate(kind, recipe, budget); ++recipe.seed) {
        ++made;
    }
    report(name, fmt::format("{:.0f} a second", made / budget.elapsedSeconds()));
}

void benchGenerating() {
    for (const PuzzleKind& kind : allKinds()) {
        if (canGenerate(kind)) {
            reportGenerating(fmt::format("{}, medium", kind.id), kind, presetRecipe(kind, Difficulty::Medium));
            reportGenerating(fmt::format("{}, hard", kind.id), kind, presetRecipe(kind, Difficulty::Hard));
        }
    }
    reportGenerating("capture, 8x8, king, knight, 6 pawns, par 9, unique", allKinds().front(),
                     {.pieces = {{Item::King, 1}, {Item::Knight, 1}}, .pawns = 6, .moves = 9, .isUnique = true});
}

void reportJudging(std::string_view name, std::string_view id, Size size, const std::map<Item, int>& stock) {
    constexpr double kFrameSeconds = 0.016;
    Random random(1);
    std::vector<double> times;
    for (int game = 0; game < 100; ++game) {
        Puzzle puzzle{.kind = std::string(id), .board = Board(size)};
        for (const auto& [item, count] : stock) {
            test::scatter(puzzle.board, item, count, random);
        }
        const Solution best = test::solveOnly(puzzle);
        Position position = kindOf(puzzle).start(puzzle);
        Plan moves;
        Verdict verdict;
        while (moves.size() < 10 && !test::allLegalMoves(position).empty()) {
            position.play(moves.emplace_back(random.pick(test::allLegalMoves(position))));
            Budget budget;
            verdict = judgeMoves(puzzle, best, moves, budget, &verdict);
            times.push_back(budget.elapsedSeconds());
        }
    }
    std::ranges::sort(times);
    report(name, fmt::format("median {:.2f} ms, worst {:.2f} ms", times[times.size() / 2] * 1e3, times.back() * 1e3),
           "one frame, 16 ms", times.back() < kFrameSeconds);
}

void benchJudging() {
    reportJudging("capture, 8x8, 4 kings, 10 pawns", "capture", {}, {{Item::King, 4}, {Item::Pawn, 10}});
    reportJudging("capture, 8x8, 2 kings, 2 knights, 10 pawns", "capture", {},
                  {{Item::King, 2}, {Item::Knight, 2}, {Item::Pawn, 10}});
    reportJudging("hop, 8x8", "hop", {}, {{Item::Knight, 1}, {Item::Target, 1}});
    reportJudging("swap, 4x4, 3 knights a side", "swap", {4, 4}, {{Item::Knight, 3}, {Item::BlackKnight, 3}});
    reportJudging("tour, 8x8", "tour", {}, {{Item::Knight, 1}});
}

} // namespace

CHESSPLAN_BENCHMARK("generating", benchGenerating)
CHESSPLAN_BENCHMARK("judging a player's move", benchJudging)

} // namespace chessplan::bench
