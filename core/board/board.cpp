#include "core/board/board.hpp"

#include <algorithm>
#include <cassert>

namespace chessplan {
namespace {

template <typename Predicate>
std::vector<Square> squaresWhere(const Board& board, Predicate matches) {
    std::vector<Square> squares;
    const Size size = board.size();
    for (int rank = 0; rank < size.height; ++rank) {
        const std::span<const Item> row = board.items().subspan(size.index({0, rank}), size.width);
        // This test of a whole rank vectorises, and most ranks of a large board are empty.
        std::uint8_t any = 0;
        std::ranges::for_each(row, [&](Item item) { any |= static_cast<std::uint8_t>(item); });
        for (int file = 0; file < size.width && (any != 0 || matches(Item::Empty)); ++file) {
            if (matches(row[file])) {
                squares.push_back({file, rank});
            }
        }
    }
    return squares;
}

} // namespace

Board::Board(Size size, PieceSet pieceSet)
    : size_(size), pieceSet_(std::move(pieceSet)), items_(size.area(), Item::Empty) {
    assert(size.isValid());
}

Item Board::topItem(Square square) const {
    return at(square) == Item::Empty && target_ == square ? Item::Target : at(square);
}

void Board::put(Square square, Item item) {
    assert(size_.contains(square) && pieceSet_.has(item));
    Item& held = items_[size_.index(square)];
    if (item == Item::Target) {
        target_ = square;
        held = isPiece(held) ? held : Item::Empty;
        return;
    }
    held = item;
    if ((item == Item::Pawn || item == Item::Wall) && target_ == square) {
        target_.reset();
    }
}

int Board::count(Item item) const {
    return item == Item::Target ? int{target_.has_value()} : static_cast<int>(std::ranges::count(items_, item));
}

std::vector<Square> Board::squaresOf(Item item) const {
    if (item == Item::Target) {
        return target_ ? std::vector{*target_} : std::vector<Square>{};
    }
    return squaresWhere(*this, [item](Item held) { return held == item; });
}

std::vector<Item> Board::contents() const {
    std::array<bool, kItemCount> isHeld{};
    for (const Item item : items_) {
        isHeld[numberOf(item)] = true;
    }
    isHeld[numberOf(Item::Target)] = target_.has_value();
    return pieceSet_.where([&](Item item) { return item != Item::Empty && isHeld[numberOf(item)]; });
}

std::vector<Square> Board::pieces() const {
    return squaresWhere(*this, [](Item held) { return isPiece(held); });
}

Board Board::resized(Size size) const {
    Board result(size, pieceSet_);
    for (int rank = 0; rank < std::min(size.height, size_.height); ++rank) {
        std::copy_n(&items_[size_.index({0, rank})], std::min(size.width, size_.width),
                    &result.items_[size.index({0, rank})]);
    }
    if (target_ && size.contains(*target_)) {
        result.target_ = target_;
    }
    return result;
}

} // namespace chessplan
