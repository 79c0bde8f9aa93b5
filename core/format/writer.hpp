#pragma once

#include "core/board/puzzle.hpp"

namespace chessplan {

/// The puzzle file for any puzzle of a registered kind, solvable or not. readPuzzle() gives the same puzzle back,
/// but for texts, which are made printable(). It is in the oldest version of the format that can hold the puzzle.
std::string writePuzzle(const Puzzle& puzzle);
/// In this version at least.
std::string writePuzzleIn(const Puzzle& puzzle, int leastVersion);
/// The header lines that define the puzzle's own pieces.
std::string writeDefinitions(const Puzzle& puzzle);

// The forms below hold the board, and no kind, options or texts. Each throws Refusal if it cannot hold this board.

/// The rows, top rank first, and the goal's rows if the puzzle has its own. Above them, any definitions.
std::string writeGrid(const Puzzle& puzzle);
/// {"..K", "P.."}, with a row on each line, and any definitions above.
std::string writeTopCoder(const Puzzle& puzzle);
/// White to move. Pawns are black; a board of any size is written as chess variants do.
std::string writeFen(const Puzzle& puzzle);

} // namespace chessplan
