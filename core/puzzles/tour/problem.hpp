#pragma once

#include "core/base/budget.hpp"
#include "core/board/board.hpp"
#include "core/kind/proof.hpp"

namespace chessplan::tour {

/// Squares in the order visited. A closed tour does not repeat its first square.
using Route = std::vector<Square>;

/// A request to visit every open square once: a whole puzzle, the rest of an attempt, or one block of a rectangle.
struct TourProblem {
    /// Only its walls matter. Squares visited already are walls, but for the start.
    Board board;
    /// It only leaps, and the board's set has it.
    Item piece = Item::Knight;
    std::optional<Square> start;
    bool isClosed = false;
    /// When set, the route ends on one of these. Only for an open route with a start.
    std::optional<std::vector<Square>> ends;
    /// Why the ends are limited, for the rest of a closed tour: they are a move away from this square.
    std::optional<Square> home;

    [[nodiscard]] const MoveSet& moves() const { return board.movesOf(piece); }
    [[nodiscard]] Message pieceName() const { return board.nameOf(piece); }
};

/// A route, or a proof that there is none. Neither when the budget ran out.
struct Verdict {
    Route route;
    Proof refutation;

    explicit operator bool() const { return !route.empty() || refutation; }
};

// The stages, in their order. Each has a file of its own.

/// Refutes a problem by counting colours, or the outer and inner lines of a board four squares across.
/// Linear in the area. Only the search for a Colouring needs the budget.
Proof refuteByCounting(const TourProblem& problem, Budget& budget);

/// Draws a tour of a board with no walls in straight lines, for a piece that has the wazir's step, as the king does.
/// Empty for any other problem, on an odd board 3 across with no diagonal step, and where these steps make no tour.
Route drawOnRectangle(const TourProblem& problem);

/// Builds a tour of a board with no walls from small blocks of knight's moves, in linear time.
///
/// One block, the root, holds the start and is toured by search(). Every other block is spliced into a move at a
/// corner of its neighbour, a move that is always there since a corner has only two. Blocks come from a finite
/// catalogue, all of which the tests solve, so this cannot fail on a problem that refuteByCounting() lets pass.
///
/// Empty for any other problem, on a board of one block or less than three across, or when the budget runs out.
Route buildOnRectangle(const TourProblem& problem, Budget& budget);

/// Decides a problem on any board, given the budget. The colours must add up: see refuteByCounting().
///
/// Bottlenecks and propagation refute most impossible boards in about linear time, and leave a 2-factor. Patching its
/// cycles finds most tours. When that sticks, it takes turns with the exact methods, each with ever more work: dynamic
/// programming if the board is narrow, branching, and a SAT search, first round the cycles left over and in the end on
/// the whole board. That is exponential at worst.
Verdict search(const TourProblem& problem, Budget& budget);

} // namespace chessplan::tour
