#pragma once

#include "core/puzzles/capture/relaxed/problem.hpp"
#include "core/puzzles/capture/terrain/distance_formula.hpp"

namespace chessplan::capture {

static_assert(kFar == Bfs::kUnreached);

/// A position as the solver sees it: the walls, and lists of what stands where.
struct Instance {
    struct Piece {
        Item type{};
        int cell = 0;
        /// The moves that it is known to make if the others land on every pawn. Above 0, it does move.
        int idleMoves = 0;

        [[nodiscard]] bool mustMove() const { return idleMoves > 0; }
    };

    explicit Instance(const Board& board) : grid(board) {
        pawns.reserve(board.count(Item::Pawn));
        for (int index = 0; const Item item : board.items()) {
            if (item != Item::Empty && item != Item::Wall) {
                const int cell = grid.cellOf(board.size().square(index));
                item == Item::Pawn ? pawns.push_back(cell) : pieces.push_back({item, cell});
            }
            ++index;
        }
    }

    /// The types of its pieces, each once. These are the layers.
    [[nodiscard]] std::vector<Item> types() const {
        return grid.pieceSet().where(
            [&](Item type) { return isPiece(type) && std::ranges::find(pieces, type, &Piece::type) != pieces.end(); });
    }
    [[nodiscard]] bool hasSlider() const {
        return std::ranges::any_of(pieces, [&](const Piece& piece) { return !grid.slidesOf(piece.type).empty(); });
    }
    /// One that must move, and has only walls to move to.
    [[nodiscard]] std::optional<int> pieceWithNowhereToGo() const {
        const auto found = std::ranges::find_if(pieces, [&](const Piece& piece) {
            return piece.mustMove() && std::ranges::all_of(grid.offsetsOf(piece.type), [&](int offset) {
                       return grid.isWall(piece.cell + offset);
                   });
        });
        return found == pieces.end() ? std::nullopt : std::optional(static_cast<int>(found - pieces.begin()));
    }
    /// The same with every slide cut down to one step.
    [[nodiscard]] Instance stepwise() const {
        Instance copy = *this;
        copy.grid.shortenSlides();
        return copy;
    }
    /// With room to move, positions are many, and nearly always one idle piece is all that is in the way.
    [[nodiscard]] bool isPacked() const {
        constexpr int kFewFreeSquares = 24;
        return std::ranges::count(grid.walls(), 0) - std::ssize(pieces) <= kFewFreeSquares;
    }
    [[nodiscard]] std::vector<Square> starts() const {
        std::vector<Square> squares(pieces.size());
        std::ranges::transform(pieces, squares.begin(), [&](const Piece& piece) { return grid.squareOf(piece.cell); });
        return squares;
    }
    [[nodiscard]] DistanceFormula formulaFor(Item type) const { return {grid, type}; }
    /// The work of one pass over the board and a border. Which of several best plans is found depends on it.
    [[nodiscard]] int scanWork() const { return (grid.size().height + 4) * (grid.size().width + 2) + 2; }
    /// The pawn's number, or -1.
    [[nodiscard]] int pawnAt(int cell) const {
        const auto found = std::ranges::lower_bound(pawns, cell);
        return found != pawns.end() && *found == cell ? static_cast<int>(found - pawns.begin()) : -1;
    }

    WallGrid grid;
    std::vector<Piece> pieces;
    /// Their cells, in rising order.
    std::vector<int> pawns;
};

} // namespace chessplan::capture
