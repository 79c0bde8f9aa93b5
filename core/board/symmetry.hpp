#pragma once

#include "core/board/square.hpp"

namespace chessplan {

/// One of the eight turns and reflections of a rectangle. They keep every piece's moves: see MoveSet.
struct BoardSymmetry {
    static constexpr int kCount = 8;

    /// Bit 0 flips the files, bit 1 flips the ranks, and bit 2 then transposes. So 0 is the identity.
    int number = 0;

    [[nodiscard]] constexpr bool transposes() const { return (number & 4) != 0; }
    [[nodiscard]] constexpr Size imageOf(Size size) const {
        return transposes() ? Size{size.height, size.width} : size;
    }
    /// Where a square of a rectangle of this size goes.
    [[nodiscard]] constexpr Square imageOf(Square square, Size size) const {
        const int file = (number & 1) != 0 ? size.width - 1 - square.file : square.file;
        const int rank = (number & 2) != 0 ? size.height - 1 - square.rank : square.rank;
        return transposes() ? Square{rank, file} : Square{file, rank};
    }
};

} // namespace chessplan
