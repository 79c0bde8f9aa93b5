#pragma once

#include "tests/oracles/boards.hpp"

// Tours by brute force and by theorem, sharing no code with the solver.
namespace chessplan::test {

/// The piece stands on the start, if there is one, and is named if not.
Puzzle tourPuzzle(Board board, bool isClosed, std::optional<Square> start = std::nullopt, Item piece = Item::Knight);
/// The one on the board, or else the one that the puzzle names.
Item pieceOfTour(const Puzzle& puzzle);

/// Whether the squares, in this order, solve the puzzle. A closed tour does not repeat its first square.
bool isTourOf(const Puzzle& puzzle, std::span<const Square> route);

/// Whether a tour goes on from these first squares, which may be none, by plain backtracking. At most 64 squares.
/// Nothing when that takes more positions than allowed.
std::optional<bool> hasTourByBruteForce(const Puzzle& puzzle, std::span<const Square> firstSquares,
                                        std::int64_t mostPositions = std::numeric_limits<std::int64_t>::max());

/// Whether a rectangle with no walls has a knight's tour: Schwenk's theorem when closed, and the known starts when
/// open.
bool hasTourByTheorem(Size size, bool isClosed, std::optional<Square> start);

/// The claim that there is no tour, with this JSON as its proof.
std::string certificateOfNoTour(const std::string& proof);

/// Random walls, so placed that the open squares of the two colours are as near to equal in number as can be.
Board balancedWalls(Size size, int walls, Random& random);

/// 60x7, with a knight and no tour. Merging sticks on it, so the exact methods get their turns.
Board boardWithNecks();

} // namespace chessplan::test
