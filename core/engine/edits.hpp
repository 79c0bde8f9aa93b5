#pragma once

#include "core/engine/kinds.hpp"

// The changes that a person can make to a puzzle. Each leaves one that can be saved: it holds only what its kind
// allows, and its goal has the board's size and walls.
namespace chessplan {

enum class Side { Start, Goal };

Puzzle newPuzzle(const PuzzleKind& kind, Size size = {});
/// The start, or the goal whether given or default.
Board boardOn(const Puzzle& puzzle, Side side);

/// Puts an item down. Item::Empty takes away the top one. Walls go on both sides.
void placeItem(Puzzle& puzzle, Side side, Square square, Item item);
/// Moves the top item of a square onto another, replacing what is there.
void carryItem(Puzzle& puzzle, Side side, Square from, Square to);
void clearBoard(Puzzle& puzzle);
void resizeBoard(Puzzle& puzzle, Size size);
enum class Motion { TurnLeft, TurnRight, MirrorFiles, MirrorRanks, ShiftLeft, ShiftRight, ShiftUp, ShiftDown };
/// Moves all that is on the board, with the goal and the stored plan. What a shift pushes off comes in opposite.
void moveBoard(Puzzle& puzzle, Motion motion);
/// The piece of a puzzle that is about one: the first on the board, or else the one that it names.
Item mainPiece(const Puzzle& puzzle);
/// For a kind that names its piece or has only one. One that stands on the board is exchanged.
void choosePiece(Puzzle& puzzle, Item piece);
/// Invents a piece, or gives `old` this letter and these moves wherever it is used. Throws Refusal past the limit.
void definePiece(Puzzle& puzzle, char letter, const MoveSet& moves, std::optional<Item> old = {});
/// Takes an invented piece off the board and out of the puzzle.
void removePiece(Puzzle& puzzle, Item piece);
/// Keeps whatever the new kind has a use for.
void changeKind(Puzzle& puzzle, const PuzzleKind& kind);

} // namespace chessplan
