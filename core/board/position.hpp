#pragma once

#include "core/board/board.hpp"
#include "core/board/move.hpp"

namespace chessplan {

/// How a puzzle departs from "any piece makes its usual move to any free square".
struct Rules {
    /// If not empty, the only steps that a piece may make.
    std::span<const Step> onlySteps;
    /// No square is visited twice. With no piece on the board, the first move may start anywhere.
    bool visitsOnce = false;
    /// With visitsOnce: the last move returns to the start.
    bool returnsToStart = false;
    /// Nothing moves; pieces are put down where none attacks them.
    bool placesPieces = false;
    /// What is put down, or makes a tour that may start anywhere.
    Item piece = Item::Knight;
    /// Whether a wall ends a slide.
    bool wallsBlock = true;
};

/// A board in play. Solvers' plans, stored plans and the user's moves all go through play().
class Position {
public:
    Position(Board start, Rules rules);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] int movesMade() const { return movesMade_; }

    /// The next three are kept only under Rules::visitsOnce. The starting square counts as visited.
    [[nodiscard]] bool wasVisited(Square square) const { return visited_[board_.size().index(square)]; }
    [[nodiscard]] int unvisitedCount() const { return unvisitedCount_; }
    [[nodiscard]] std::optional<Square> origin() const { return origin_; }

    [[nodiscard]] bool isLegal(Move move) const { return faultOf(move) == Fault::None; }
    /// Why an illegal move is illegal, such as "b3 is a wall".
    [[nodiscard]] Message objection(Move move) const;
    [[nodiscard]] Plan legalMovesFrom(Square from) const;
    /// The piece that a move from this square would move, or Item::Empty.
    [[nodiscard]] Item moverAt(Square from) const;

    /// Makes a legal move, and says whether it captured a pawn.
    bool play(Move move);

private:
    enum class Fault { None, OffBoard, NoPiece, WrongStep, Blocked, Wall, Occupied, Visited, Attacked, MustPlace };

    [[nodiscard]] Fault faultOf(Move move) const;
    [[nodiscard]] bool letsPass(Square square) const;
    [[nodiscard]] Square obstacleTo(Move move) const;
    [[nodiscard]] std::optional<Square> attackerOf(Square square) const;
    void visit(Square square);

    Board board_;
    Rules rules_;
    int movesMade_ = 0;
    std::vector<bool> visited_;
    int unvisitedCount_ = 0;
    std::optional<Square> origin_;
};

} // namespace chessplan
