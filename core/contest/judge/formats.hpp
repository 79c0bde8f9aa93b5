#pragma once

#include "core/contest/judge/judge.hpp"
#include "core/kind/solution.hpp"

/// The table of judges: a row for each, by the function that makes its format, in the order of the menu.
// clang-format off
#define CHESSPLAN_JUDGES(ROW) \
    ROW(pawnsAndKingsFormat) \
    ROW(knightHopFormat) \
    ROW(knightMovesFormat) \
    ROW(knightsInFenFormat) \
    ROW(knightsTourFormat) \
    ROW(knightProbabilityFormat) \
    ROW(chessboardGameFormat) \
    ROW(reservedQueensFormat) \
    ROW(rooksFormat) \
    ROW(knightLFormat) \
    ROW(castleFormat) \
    ROW(queensFormat) \
    ROW(endlessHopFormat)
// clang-format on

// What the judges share.
namespace chessplan::judge {

#define CHESSPLAN_DECLARE_JUDGE(name) JudgeFormat name();
CHESSPLAN_JUDGES(CHESSPLAN_DECLARE_JUDGE)

constexpr Size kChessboard{8, 8};

Puzzle loneKnightPuzzle(std::string_view kind, Size size, Square knight);
/// On the board, which must have no piece yet.
Puzzle hopPuzzle(Board board, Item piece, Square start, Square target);
/// Where its one piece stands.
Square startOf(const Puzzle& puzzle);
/// A knight in each corner in turn, and in the middle.
std::vector<Puzzle> edgeLoneKnightPuzzles(std::string_view kind, Size size);
std::vector<Puzzle> everyLoneKnightPuzzle(std::string_view kind, Size size);
/// Row by row from the top left, as judges count.
Square squareInReadingOrder(Size size, int place);
std::int64_t readingOrderOfKnight(const Puzzle& puzzle);
/// As Scanner::columnAndRow() reads it.
std::string writeKnight(const Puzzle& puzzle);
/// Of its square board, as a number and as a line.
std::int64_t sideOf(const Puzzle& puzzle);
std::string writeSide(const Puzzle& puzzle);
/// A weight.
std::int64_t sideThenWalls(const Puzzle& puzzle);
/// As Scanner::walledBoard() reads it.
std::string writeWalls(const Board& board, char wall);
/// Makes a wall of each empty square with this chance.
void scatterWalls(Board& board, Random& random, double chance);
/// The puzzle with some of its walls gone: a half of them, a quarter, and so on down to one, while those ways are few.
std::vector<Puzzle> withFewerWalls(const Puzzle& puzzle);

// These are for queries within a judge's limits, which are always settled.

Solution solveQuery(const Puzzle& puzzle);
/// Of its best plan, or -1 if it is impossible.
std::int64_t lengthOf(const Puzzle& puzzle);
/// That, on a line.
std::string answerLength(const Puzzle& puzzle);
/// How many placements have a piece on every rank, on a line.
std::string answerFullPlacements(const Puzzle& puzzle);

} // namespace chessplan::judge
