#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/puzzles/placement/overlays.hpp"
#include "core/puzzles/placement/pairing.hpp"
#include "core/puzzles/placement/rules.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace chessplan::placement {
namespace {

Reason explainMaximum(const Pairing& pairing) {
    const std::int64_t pairs = std::ssize(pairing.pairs);
    const std::int64_t singles = std::ssize(pairing.singles);
    if (pairs + singles == 0) {
        return {.summary = "No square is free for a knight."};
    }
    if (pairs == 0) {
        return {.summary = "Every free square takes a knight.",
                .argument = "No two free squares are a knight's move apart, so none can attack another.",
                .squares = pairing.singles};
    }
    Reason reason{
        .summary = fmt::format("There is no room for {}.", counted(pairs + singles + 1, "knight")),
        .argument = fmt::format(
            "The {} make {}, each a knight's move apart, with {} left over. The two squares of a pair attack each "
            "other, so a pair holds one knight at most. That allows {} at most, and this placement has that many.",
            counted(2 * pairs + singles, "free square"), counted(pairs, "pair"),
            singles == 0 ? "none" : grouped(singles),
            singles == 0
                ? counted(pairs, "knight").text()
                : fmt::format("{} + {} = {}", grouped(pairs), grouped(singles), counted(pairs + singles, "knight")))};
    // The squares left over say the most; failing those, one pair shows the idea.
    reason.squares = singles > 0 ? pairing.singles : std::vector{pairing.pairs.front().from, pairing.pairs.front().to};
    return reason;
}

Plan placingsOn(const std::vector<Square>& squares) {
    Plan plan(squares.size());
    std::ranges::transform(squares, plan.begin(), Move::placing);
    return plan;
}

/// Knights on one colour never attack each other, and the commoner colour has at least half the maximum.
Plan fillOneColour(const Board& board) {
    const bool isBare = board.count(Item::Knight) == 0;
    std::vector<Square> dark;
    std::vector<Square> light;
    for (const Square square : board.squaresOf(Item::Empty)) {
        if (isBare || isAvailable(board, square)) {
            (square.isDark() ? dark : light).push_back(square);
        }
    }
    return placingsOn(dark.size() >= light.size() ? dark : light);
}

Solution addMostKnights(const Board& board, Budget& budget) {
    if (const std::optional<Pairing> pairing = findPairing(board, budget)) {
        return Solution::solved(placingsOn(pairing->knights), explainMaximum(*pairing));
    }
    Solution unproven;
    unproven.setPlan(fillOneColour(board));
    return unproven;
}

} // namespace

KindSolver makeSolver() {
    return {.solve = [](const Puzzle& puzzle, Budget& budget,
                        const Progress&) { return addMostKnights(puzzle.board, budget); },
            .solveFrom = [](const Puzzle&, const Position& position,
                            Budget& budget) { return addMostKnights(position.board(), budget); },
            .overlays = {attackOverlay(), pairOverlay()}};
}

} // namespace chessplan::placement
