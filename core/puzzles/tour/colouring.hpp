#pragma once

#include "core/puzzles/tour/problem.hpp"

namespace chessplan::tour {

/// Two colours for the open squares, such that every move changes colour, if there are any.
///
/// They are the chessboard's own for a piece such as the knight. For any other a breadth-first search finds them, so
/// walls count: a king has them in a corridor. It finds none if a square is out of reach, or the budget runs out.
class Colouring {
public:
    Colouring(const TourProblem& problem, Budget& budget);

    [[nodiscard]] bool exists() const { return isChess_ || !isDark_.empty(); }
    /// With no colouring, every square is dark.
    [[nodiscard]] bool isDark(Square square) const {
        return isChess_ ? square.isDark() : isDark_.empty() || isDark_[size_.index(square)];
    }

private:
    Size size_;
    bool isChess_;
    std::vector<bool> isDark_;
};

} // namespace chessplan::tour
