#pragma once

#include "core/board/replay.hpp"
#include "core/puzzles/capture/solver.hpp"
#include "tests/oracles/capture_oracle.hpp"
#include "tests/oracles/certificates.hpp"

namespace chessplan::test {

/// Far more than any test needs, so that a solver that has lost its way fails in place of hanging.
constexpr std::uint64_t kAmpleCaptureWork = 1'000'000'000;

inline Solution solveCaptureBoard(const Board& board, capture::SolverOptions options = {},
                                  Limits limits = {.work = kAmpleCaptureWork}) {
    Budget budget(limits);
    return verified({.kind = "capture", .board = board}, capture::solveBoard(board, budget, {}, options));
}

inline bool capturesEveryPawn(const Board& board, const Plan& plan) {
    Position position(board, {});
    return !replay(position, plan) && position.board().count(Item::Pawn) == 0;
}

/// Whether the solution proves this optimum with a legal plan, or proves that there is none.
inline bool provesCapture(const Board& board, const Solution& solution, std::optional<std::int64_t> optimum) {
    if (!optimum) {
        return solution.status == Status::Impossible && !solution.reason().summary.empty();
    }
    return solution.status == Status::Solved && solution.count() == optimum && solution.bound == optimum &&
           capturesEveryPawn(board, solution.moves);
}

} // namespace chessplan::test
