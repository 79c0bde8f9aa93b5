#include "core/graph/distance_map.hpp"
#include "core/kind/kind.hpp"
#include "core/puzzles/survival/distribution.hpp"
#include "core/puzzles/survival/fraction.hpp"
#include "core/puzzles/survival/overlays.hpp"

#include <algorithm>
#include <limits>

namespace chessplan::survival {
namespace {

/// Every walk is counted, by dynamic programming over the squares within reach.
struct WalkCount {
    Message piece;
    std::size_t steps = 0;
    int moves = 0;
    int squaresInReach = 0;
    bool hasFraction = false;
    /// The piece's.
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        Message argument(
            "Each move shares a square's chance equally among the {0}'s {1} moves from it, and what lands off the "
            "board or on a wall is lost. The answer is what is left after {2} on the {3} within reach. It is never 0, "
            "since the {0} can hop back and forth.",
            piece, steps, counted(moves, "move"), counted(squaresInReach, "square"));
        if (const int most = mostMovesForFraction(squaresInReach, steps); moves > most) {
            argument = spaced(argument, {"The exact fraction is left out: for that many squares it stops at {}.",
                                         counted(most, "move")});
        } else if (!hasFraction) {
            argument = spaced(argument, "The exact fraction is left out, because the work on it was cut short.");
        }
        return {{"Every walk of {} is counted.", counted(moves, "move")}, argument};
    }
};

Proof proveChance(const Board& board, int moves, const Fraction& fraction) {
    const Square start = board.pieces().front();
    const Message piece = board.nameOf(board.at(start));
    const std::size_t steps = board.movesOf(board.at(start)).steps().size();
    if (moves == 0) {
        return Evident{{Message("With no move to make, the {} stays where it is.", piece)}, {start}};
    }
    if (fraction.squares == 1) {
        return Evident{{"The chance is exactly 0.",
                        {"All {} moves from {} leave the board or land on a wall.", steps, nameOf(start)}},
                       {start}};
    }
    return WalkCount{piece, steps, moves, fraction.squares, fraction.text.has_value(), {start}};
}

/// Rounding cannot tell 1 from 1 - 10^-30, but distances can: the piece is safe until it can reach a way off.
Probability settleNearOne(Probability chance, const Board& board, int moves) {
    constexpr double kNearlyOne = 1 - 1e-9;
    if (chance.toDouble() < kNearlyOne) {
        return chance;
    }
    const std::span<const Step> steps = board.movesOf(wandererOn(board)).steps();
    const auto isWayOff = [&](Square square) {
        return !std::ranges::all_of(steps, [&](Step step) { return board.isOpen(square + step); });
    };
    constexpr Probability kJustUnderOne{1 - 1e-15};
    if (std::ranges::none_of(DistanceMap(board).squares(moves - 1), isWayOff)) {
        return {1};
    }
    return chance.toDouble() < kJustUnderOne.toDouble() ? chance : kJustUnderOne;
}

/// The chance after all the moves, or nothing when the budget runs out. Fills in Solution::logCurve.
std::optional<Probability> walk(const Board& board, int moves, std::vector<double>& logCurve, Budget& budget) {
    Walker walker(board);
    logCurve.reserve(moves + 1);
    logCurve.push_back(0);
    while (walker.distribution().moves() < moves && walker.distribution().survival().value != 0) {
        if (!walker.advance(budget)) {
            return std::nullopt;
        }
        logCurve.push_back(std::min(walker.distribution().survival().log10(), 0.0));
    }
    logCurve.resize(moves + 1, -std::numeric_limits<double>::infinity());
    return walker.distribution().survival();
}

Solution solveSurvival(const Puzzle& puzzle, Budget& budget, const Progress& /*progress*/) {
    const auto moves = static_cast<int>(puzzle.option(kMovesKey));
    if (!budget.hold(4 * Walker::distributionBytes(puzzle.board) + moves * sizeof(double))) {
        return {};
    }
    Solution solution{.status = Status::Solved};
    const std::optional<Probability> chance = walk(puzzle.board, moves, solution.logCurve, budget);
    if (!chance) {
        return {};
    }
    const Budget::Reservation curve(budget, moves * sizeof(double));
    solution.value = settleNearOne(*chance, puzzle.board, moves);
    Fraction fraction = exactSurvival(puzzle.board, moves, budget);
    solution.proof = proveChance(puzzle.board, moves, fraction);
    solution.fraction = std::move(fraction.text);
    return solution;
}

/// The verifier counts the walks again, and needs no help.
std::optional<JsonText> certifyChance(const Puzzle& /*puzzle*/, const Solution& /*solution*/, Budget& /*budget*/) {
    return JsonText::object();
}

} // namespace

KindSolver makeSolver() {
    return {.solve = solveSurvival, .certify = certifyChance, .tellMethod = tellMethod, .overlays = {heatOverlay()}};
}

} // namespace chessplan::survival
