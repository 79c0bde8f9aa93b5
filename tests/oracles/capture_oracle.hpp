#pragma once

#include "tests/oracles/boards.hpp"

// Plain ways to solve `capture`, which share nothing with the product's solver, and boards to try them on.
namespace chessplan::test {

/// The optimum under the true rules, by breadth-first search of all joint positions; nothing when it is impossible.
/// For boards of up to 64 squares and 8 types of piece.
std::optional<int> captureByJointSearch(const Board& board);
/// The same, or nothing at all when that takes more than about this many positions.
std::optional<std::optional<int>> captureByJointSearchWithin(const Board& board, std::size_t mostPositions);
/// The same by A*, which reaches further.
std::optional<std::optional<int>> captureByPlainAStarWithin(const Board& board, std::size_t mostPositions);

/// The fewest moves of the piece on this square, under the true rules, in a plan in which the others land on every
/// pawn. For pieces that only leap.
std::optional<int> fewestMovesToMakeWay(const Board& board, Square blocker);

/// The optimum when pieces pass through each other, by the textbook table over sets of pawns. For up to 24 pawns.
std::optional<int> captureByTextbookTable(const Board& board);

struct CaptureRecipe {
    Size size;
    int kings = 0;
    int knights = 0;
    int pawns = 0;
    int walls = 0;
};

Board randomCaptureBoard(const CaptureRecipe& recipe, Random& random);
/// Packed like a sliding-block puzzle: walls, pieces and a few pawns, with hardly an empty square.
Board randomTangle(Size size, Random& random);

} // namespace chessplan::test
