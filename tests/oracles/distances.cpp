#include "tests/oracles/distances.hpp"

namespace chessplan::test {

Distances distancesFrom(const Board& board, Square start, Item piece) {
    const MoveSet& moves = board.movesOf(piece);
    const Size size = board.size();
    Distances result{.moves = std::vector<int>(size.area(), kUnreachable), .order = {size.index(start)}};
    result.order.reserve(size.area());
    result.moves[size.index(start)] = 0;
    for (std::size_t next = 0; next < result.order.size(); ++next) {
        const int index = result.order[next];
        const Square from = size.square(index);
        const auto reach = [&](Square to) {
            if (board.isOpen(to) && result.moves[size.index(to)] == kUnreachable) {
                result.moves[size.index(to)] = result.moves[index] + 1;
                result.order.push_back(size.index(to));
            }
        };
        for (const Step step : moves.leaps()) {
            reach(from + step);
        }
        for (const Step step : moves.slides()) {
            for (Square to = from + step; board.isOpen(to); to = to + step) {
                reach(to);
            }
        }
    }
    return result;
}

std::vector<Square> destinationsOf(const Board& board, Square from, Item piece, Obstacles obstacles) {
    std::vector<Square> squares;
    for (const Step step : board.movesOf(piece).leaps()) {
        squares.push_back(from + step);
    }
    for (const Step step : board.movesOf(piece).slides()) {
        for (Square to = from + step; board.size().contains(to); to = to + step) {
            squares.push_back(to);
            if (board.at(to) == Item::Wall ? obstacles != Obstacles::None
                                           : board.at(to) != Item::Empty && obstacles == Obstacles::Everything) {
                break;
            }
        }
    }
    std::erase_if(squares, [&](Square square) { return !board.isOpen(square); });
    std::ranges::sort(squares);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    return squares;
}

} // namespace chessplan::test
