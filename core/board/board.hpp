#pragma once

#include "core/board/piece_set.hpp"

#include <vector>

namespace chessplan {

/// What stands on each square. The one target is kept apart, since a piece may stand on it.
class Board {
public:
    Board() : Board(Size{}) {}
    explicit Board(Size size, PieceSet pieceSet = {});

    [[nodiscard]] Size size() const { return size_; }
    /// Never Item::Target: see target() and topItem().
    [[nodiscard]] Item at(Square square) const { return items_[size_.index(square)]; }
    /// Indexed by Size::index.
    [[nodiscard]] std::span<const Item> items() const { return items_; }
    [[nodiscard]] std::optional<Square> target() const { return target_; }
    /// What a person sees on the square: as at(), but Item::Target for an uncovered target.
    [[nodiscard]] Item topItem(Square square) const;
    /// On the board, and no wall.
    [[nodiscard]] bool isOpen(Square square) const { return size_.contains(square) && at(square) != Item::Wall; }

    /// It has every item on the board, and perhaps pieces that are not.
    [[nodiscard]] const PieceSet& pieceSet() const { return pieceSet_; }
    [[nodiscard]] PieceSet& pieceSet() { return pieceSet_; }
    [[nodiscard]] const MoveSet& movesOf(Item piece) const { return pieceSet_.typeOf(piece).moves; }
    [[nodiscard]] Message nameOf(Item item) const { return pieceSet_.typeOf(item).name; }

    /// Item::Target moves the target here, under a piece if there is one. A pawn or a wall displaces the target.
    void put(Square square, Item item);
    void removeTarget() { target_.reset(); }

    [[nodiscard]] int count(Item item) const;
    [[nodiscard]] int openCount() const { return size_.area() - count(Item::Wall); }
    [[nodiscard]] std::vector<Square> squaresOf(Item item) const;
    /// Each item that it holds, but for Item::Empty, once and in the order of their numbers.
    [[nodiscard]] std::vector<Item> contents() const;
    /// In Size::index order. A piece's place in this list picks its colour on screen.
    [[nodiscard]] std::vector<Square> pieces() const;
    /// Every square keeps its name; what no longer fits is dropped.
    [[nodiscard]] Board resized(Size size) const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    Size size_;
    PieceSet pieceSet_;
    std::vector<Item> items_;
    std::optional<Square> target_;
};

} // namespace chessplan
