#include "tests/oracles/placement_oracle.hpp"

#include <algorithm>

namespace chessplan::test {
namespace {

void strikeAttacked(std::vector<Square>& squares, Square knight) {
    std::erase_if(squares, [knight](Square square) {
        const Step apart = square - knight;
        return std::abs(apart.files * apart.ranks) == 2;
    });
}

int mostKnightsAmong(std::vector<Square> squares) {
    if (squares.empty()) {
        return 0;
    }
    const Square last = squares.back();
    squares.pop_back();
    std::vector<Square> safe = squares;
    strikeAttacked(safe, last);
    const bool attacksNothing = safe.size() == squares.size();
    const int with = 1 + mostKnightsAmong(std::move(safe));
    return attacksNothing ? with : std::max(with, mostKnightsAmong(std::move(squares)));
}

} // namespace

int mostKnightsByTrial(const Board& board) {
    std::vector<Square> squares = board.squaresOf(Item::Empty);
    for (const Square knight : board.pieces()) {
        strikeAttacked(squares, knight);
    }
    return mostKnightsAmong(std::move(squares));
}

} // namespace chessplan::test
