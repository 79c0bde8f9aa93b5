#pragma once

#include "core/board/piece_set.hpp"
#include "core/import/encoding.hpp"

// Pieces as people define and name them.
namespace chessplan::io {

/// Whether the key and its value are meant as "piece C: leaps 1,3". In code and JSON the key may be "piece_C",
/// "pieces.C" or "C".
bool isDefinition(std::string_view key, std::string_view value);
/// The line that defines it.
std::string definitionOf(const ItemType& piece);
/// The preset that has this name, in any letter case, or null.
const ItemType* presetNamed(std::string_view name);

// These throw InputError.

/// For a key and value that are a definition. The same one may be given again.
void definePiece(PieceSet& pieces, std::string_view key, Line value);
/// The piece that moves so, which is invented if there is none.
Item pieceMoving(PieceSet& pieces, const MoveSet& moves, int line);
/// The piece with this letter or name, or with steps such as "leaps 1,3". It is invented if need be.
Item pieceNamed(PieceSet& pieces, Line name);

} // namespace chessplan::io
