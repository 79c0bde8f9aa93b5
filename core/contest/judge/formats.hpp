#pragma once

#include "core/contest/judge/judge.hpp"
#include "core/kind/solution.hpp"

// The rows of the table of formats, and what they share.
namespace chessplan::judge {

JudgeFormat knightHopFormat();
JudgeFormat knightMovesFormat();
JudgeFormat pawnsAndKingsFormat();
JudgeFormat chessboardGameFormat();
JudgeFormat knightsInFenFormat();
JudgeFormat knightProbabilityFormat();
JudgeFormat knightsTourFormat();

constexpr Size kChessboard{8, 8};

Puzzle loneKnightPuzzle(std::string_view kind, Size size, Square knight);
Square knightOf(const Puzzle& puzzle);
bool isCorner(Size size, Square square);
/// A knight on each square in turn, corners first.
std::vector<Puzzle> everyLoneKnightPuzzle(std::string_view kind, Size size);
/// Row by row from the top left, as judges count.
Square squareInReadingOrder(Size size, int place);
std::int64_t readingOrderOfKnight(const Puzzle& puzzle);
/// A line for each knight, as Scanner::columnAndRow() reads it.
std::string writeKnights(std::span<const Puzzle> puzzles);

/// For a query within a judge's limits, which always has an answer.
Solution solveQuery(const Puzzle& puzzle);

} // namespace chessplan::judge
