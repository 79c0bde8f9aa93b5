#include "core/base/text.hpp"
#include "core/board/distances.hpp"
#include "core/kind/kind.hpp"
#include "core/puzzles/survival/fraction.hpp"
#include "core/puzzles/survival/overlays.hpp"
#include "core/puzzles/survival/rules.hpp"
#include "core/puzzles/survival/spread.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <limits>

namespace chessplan::survival {
namespace {

Reason explainChance(Square start, int moves, const Fraction& fraction) {
    if (moves == 0) {
        return {.summary = "With no move to make, the knight stays where it is.", .squares = {start}};
    }
    if (fraction.squares == 1) {
        return {.summary = "The chance is exactly 0.",
                .argument = fmt::format("All 8 moves from {} leave the board or land on a wall.", nameOf(start)),
                .squares = {start}};
    }
    Reason reason{
        .summary = fmt::format("Every walk of {} is counted.", counted(moves, "move")),
        .argument = fmt::format(
            "Each move passes an eighth of a square's chance to each of its 8 knight's moves, and what lands off the "
            "board or on a wall is lost. The answer is what is left after {} on the {} within reach. It is never 0, "
            "since the knight can hop back and forth.",
            counted(moves, "move"), counted(fraction.squares, "square")),
        .squares = {start}};
    if (const int most = mostMovesForFraction(fraction.squares); moves > most) {
        reason.argument += fmt::format(" The exact fraction is left out: for that many squares it stops at {}.",
                                       counted(most, "move"));
    } else if (!fraction.text) {
        reason.argument += " The exact fraction is left out, because the work on it was cut short.";
    }
    return reason;
}

/// Rounding cannot tell 1 from 1 - 10^-30, but distances can: the knight is safe until it can reach a way off.
Probability settleNearOne(Probability chance, const Board& board, int moves) {
    constexpr double kNearlyOne = 1 - 1e-12;
    if (chance.toDouble() < kNearlyOne) {
        return chance;
    }
    const Distances found = distancesFrom(board, board.pieces().front(), kKnightSteps);
    const auto isWayOff = [&](int index) {
        return found.moves[index] < moves && !std::ranges::all_of(kKnightSteps, [&](Step step) {
                   return board.isOpen(board.size().square(index) + step);
               });
    };
    constexpr Probability kJustUnderOne{9.99999999999999, -1};
    if (std::ranges::none_of(found.order, isWayOff)) {
        return {1, 0};
    }
    return chance.toDouble() < kJustUnderOne.toDouble() ? chance : kJustUnderOne;
}

Solution solveSurvival(const Puzzle& puzzle, Budget& budget, const Progress& /*progress*/) {
    const auto moves = static_cast<int>(puzzle.option(kMovesKey));
    if (!budget.fits(4 * Walker::spreadBytes(puzzle.board.size()) + moves * sizeof(double))) {
        budget.giveUpForMemory();
        return {};
    }
    Walker walker(puzzle.board);
    Solution solution{.status = Status::Solved};
    solution.logCurve.reserve(moves + 1);
    solution.logCurve.push_back(0);
    while (walker.spread().moves() < moves && walker.spread().survival().value != 0) {
        if (!walker.advance(budget)) {
            return {};
        }
        solution.logCurve.push_back(walker.spread().survival().log10());
    }
    solution.logCurve.resize(moves + 1, -std::numeric_limits<double>::infinity());
    solution.value = settleNearOne(walker.spread().survival().toProbability(), puzzle.board, moves);
    Fraction fraction = exactSurvival(puzzle.board, moves, budget);
    solution.proof = explainChance(puzzle.board.pieces().front(), moves, fraction);
    solution.fraction = std::move(fraction.text);
    return solution;
}

} // namespace

KindSolver makeSolver() {
    return {.solve = solveSurvival, .overlays = {heatOverlay()}};
}

} // namespace chessplan::survival
