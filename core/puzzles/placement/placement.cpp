#include "core/puzzles/placement/placement.hpp"

#include "core/puzzles/placement/overlays.hpp"
#include "core/puzzles/placement/pairing.hpp"
#include "core/text/text.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace chessplan {
namespace placement {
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
                ? counted(pairs, "knight")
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

bool isFull(const Puzzle& /*puzzle*/, const Position& position) {
    const Board& board = position.board();
    for (int rank = 0; rank < board.size().height; ++rank) {
        for (int file = 0; file < board.size().width; ++file) {
            if (isAvailable(board, {file, rank})) {
                return false;
            }
        }
    }
    return true;
}

} // namespace
} // namespace placement

PuzzleKind placementKind() {
    return {
        .id = "placement",
        .name = "Place the most knights",
        .task =
            [](const Puzzle&) { return std::string("Place as many knights as you can, with none attacking another."); },
        .unit = "knight",
        .items = {Item::Wall},
        .objective = Objective::MostMoves,
        .rules = [](const Puzzle&) { return Rules{.placesKnights = true}; },
        .isComplete = placement::isFull,
        .solve = [](const Puzzle& puzzle, Budget& budget,
                    const Progress&) { return placement::addMostKnights(puzzle.board, budget); },
        .solveFrom = [](const Puzzle&, const Position& position,
                        Budget& budget) { return placement::addMostKnights(position.board(), budget); },
        .overlays = {placement::attackOverlay(), placement::pairOverlay()}};
}

} // namespace chessplan
