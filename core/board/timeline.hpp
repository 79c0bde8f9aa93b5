#pragma once

#include "core/board/position.hpp"

#include <limits>

namespace chessplan {

/// A legal plan, indexed so that the board at any step is known at once, with no replaying.
/// Step 0 is the start, and step n is after n moves.
class Timeline {
public:
    static constexpr int kNever = std::numeric_limits<int>::max();

    /// A piece that moves in the plan.
    struct Mover {
        Item item = Item::Knight;
        Square start;
        /// Its place in Board::pieces(), which picks its colour.
        int number = 0;
        /// Indices into moves().
        std::vector<int> moves;
    };

    /// The plan must be legal from the start.
    Timeline(Position start, Plan plan);

    [[nodiscard]] const Board& startBoard() const { return start_.board(); }
    [[nodiscard]] const Rules& rules() const { return start_.rules(); }
    [[nodiscard]] const Plan& moves() const { return moves_; }
    [[nodiscard]] int length() const { return static_cast<int>(moves_.size()); }
    /// On the starting board. Listed once, as a frame cannot afford to scan a million squares.
    [[nodiscard]] const std::vector<Square>& pieces() const { return pieces_; }
    [[nodiscard]] const std::vector<Square>& pawns() const { return pawns_; }
    [[nodiscard]] const std::vector<Mover>& movers() const { return movers_; }

    /// Null for a move that puts a piece down.
    [[nodiscard]] const Mover* moverOf(int moveIndex) const;
    [[nodiscard]] bool captures(int moveIndex) const;
    /// The first step at which a piece lands on the square, or kNever. A mover's start in a tour has 0.
    [[nodiscard]] int arrivalAt(Square square) const { return arrivals_[startBoard().size().index(square)]; }
    /// arrivalAt() for every square, by Size::index.
    [[nodiscard]] std::span<const int> arrivals() const { return arrivals_; }
    [[nodiscard]] Square squareAt(const Mover& mover, int step) const;
    /// What a person sees on the square at that step.
    [[nodiscard]] Item itemAt(Square square, int step) const;
    /// "Kb5-b6", "Nf2xg4", "Nc3".
    [[nodiscard]] std::string describe(int moveIndex) const;

private:
    Position start_;
    Plan moves_;
    std::vector<Square> pieces_ = startBoard().pieces();
    std::vector<Square> pawns_ = startBoard().squaresOf(Item::Pawn);
    std::vector<Mover> movers_;
    std::vector<int> moverIndices_;
    std::vector<int> arrivals_;
};

} // namespace chessplan
