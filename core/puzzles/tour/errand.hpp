#pragma once

#include "core/board/board.hpp"
#include "core/kind/solution.hpp"

namespace chessplan::tour {

/// Squares in the order visited. A closed tour does not repeat its first square.
using Route = std::vector<Square>;

/// A request to visit every open square once: a whole puzzle, the rest of an attempt, or one block of a rectangle.
struct Errand {
    /// Only its walls matter. Squares visited already are walls, but for the start.
    Board board;
    std::optional<Square> start;
    bool isClosed = false;
    /// When set, the route ends on one of these. Only for an open route with a start.
    std::optional<std::vector<Square>> ends;
    /// Why the ends are limited, for the rest of a closed tour: they are a move away from this square.
    std::optional<Square> home;
};

/// An errand's answer: a route when solved, and a reason when impossible.
struct Verdict {
    Status status = Status::Unproven;
    Route route;
    Reason reason;

    static Verdict found(Route route) { return {.status = Status::Solved, .route = std::move(route)}; }
    static Verdict refuted(Reason why) { return {.status = Status::Impossible, .reason = std::move(why)}; }
};

constexpr std::string_view colourName(bool isDark) {
    return isDark ? "dark" : "light";
}

} // namespace chessplan::tour
