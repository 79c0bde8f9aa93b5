#pragma once

#include "core/board/puzzle.hpp"
#include "core/import/drawing.hpp"

// Boards that show a plan's end, from which its piece and its start must be worked out. The piece is the puzzle's, if
// that `isNamed`.
namespace chessplan::io {

/// Puts the piece where the plan of a numbered tour starts, unless the board has one. Throws InputError.
void placeTourer(Puzzle& puzzle, bool isNamed, int line, Warnings& warnings);
/// Takes the pieces off the board of a placement, and makes them its plan.
void takePlacement(Puzzle& puzzle, bool isNamed, int line, Warnings& warnings);

} // namespace chessplan::io
