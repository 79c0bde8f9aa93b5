#pragma once

#include "core/board/puzzle.hpp"

#include <QString>

// Pieces in words for a person.
namespace chessplan::ui {

/// "Rook" or "Camel (C)", for a list.
QString pieceLabel(const ItemType& piece);
/// "The camel (C) leaps 3 squares one way and 1 to the side, over anything."
QString describeMoves(const ItemType& piece);
/// That for each invented piece that the puzzle uses. Empty when it uses none.
QString describeInventedPieces(const Puzzle& puzzle);
/// That for every piece that it uses, and what pawns and walls do if it has any.
QString describePieces(const Puzzle& puzzle);

} // namespace chessplan::ui
