#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/puzzles/game/analysis.hpp"
#include "core/puzzles/game/overlays.hpp"
#include "core/puzzles/game/rules.hpp"

#include <fmt/core.h>

namespace chessplan::game {
namespace {

Reason explainResult(const Board& board, const Analysis& analysis, Square start) {
    const std::optional<Square> best = analysis.bestMove(start);
    if (!best) {
        return {.summary = fmt::format("The knight has no move from {}.", nameOf(start)),
                .argument =
                    "Each of its four moves would leave the board or land on a wall, and who cannot move loses.",
                .squares = {start}};
    }
    const std::string method = fmt::format(
        "Every move heads for the top left, so the game must end. Working back from there settles all {}: a square "
        "loses for the player to move when no move from it lands on a losing square, and wins otherwise.",
        counted(board.openCount(), "open square"));
    if (analysis.wins(start)) {
        return {.summary = fmt::format("Moving to {} leaves the opponent on a losing square.", nameOf(*best)),
                .argument = fmt::format("{} From {} the knight can go to {}, which loses, and the same trick answers "
                                        "every reply.",
                                        method, nameOf(start), nameOf(*best)),
                .squares = {start, *best}};
    }
    Reason reason{.summary = fmt::format("Every move from {} leaves the opponent on a winning square.", nameOf(start)),
                  .squares = {start}};
    std::string answers;
    for (const Step step : kSteps) {
        if (const Square to = start + step; analysis.isOpen(to)) {
            answers +=
                fmt::format("{}{} by {}", answers.empty() ? "" : ", ", nameOf(to), nameOf(*analysis.bestMove(to)));
            reason.squares.push_back(to);
        }
    }
    reason.argument = fmt::format("{} Each move from {} is answered by a move to a losing square: {}.", method,
                                  nameOf(start), answers);
    return reason;
}

Solution solveGame(const Puzzle& puzzle, Budget& budget, const Progress& /*progress*/) {
    const std::optional<Analysis> analysis = Analysis::of(puzzle.board, budget);
    if (!analysis) {
        return {};
    }
    const Square start = puzzle.board.pieces().front();
    return {.status = Status::Solved,
            .value = analysis->wins(start) ? Winner::First : Winner::Second,
            .moves = analysis->bestPlay(start),
            .proof = explainResult(puzzle.board, *analysis, start)};
}

} // namespace

KindSolver makeSolver() {
    return {.solve = solveGame, .overlays = {outcomeOverlay()}};
}

} // namespace chessplan::game
