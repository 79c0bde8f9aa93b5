#pragma once

#include "core/board/square.hpp"

namespace chessplan {

/// Numbers a board's squares as cells of a grid with a border, so that a step is one addition and needs no range check.
/// One rank's right border is the next one's left border. Rows have an odd length, so a cell's parity is its colour.
class PaddedGrid {
public:
    /// `reach` is the most files or ranks that a step crosses.
    constexpr explicit PaddedGrid(Size size = {}, int reach = 0)
        : size_(size), border_(reach + 1), stride_((size.width + reach) | 1) {}

    [[nodiscard]] constexpr Size size() const { return size_; }
    [[nodiscard]] constexpr int cellCount() const { return (size_.height + 2 * border_) * stride_ + 2; }
    [[nodiscard]] constexpr int cellOf(Square square) const { return (square.rank + border_) * stride_ + square.file; }
    /// The cell must be a square's.
    [[nodiscard]] constexpr Square squareOf(int cell) const { return {cell % stride_, cell / stride_ - border_}; }
    [[nodiscard]] constexpr int offsetOf(Step step) const { return step.ranks * stride_ + step.files; }

private:
    Size size_;
    int border_;
    int stride_;
};

} // namespace chessplan
