#include "tests/oracles/distances.hpp"

namespace chessplan::test {

Distances distancesFrom(const Board& board, Square start, std::span<const Step> steps) {
    const Size size = board.size();
    Distances result{.moves = std::vector<int>(size.area(), kUnreachable), .order = {size.index(start)}};
    result.order.reserve(size.area());
    result.moves[size.index(start)] = 0;
    for (std::size_t next = 0; next < result.order.size(); ++next) {
        const int index = result.order[next];
        const Square from = size.square(index);
        for (const Step step : steps) {
            const Square to = from + step;
            if (board.isOpen(to) && result.moves[size.index(to)] == kUnreachable) {
                result.moves[size.index(to)] = result.moves[index] + 1;
                result.order.push_back(size.index(to));
            }
        }
    }
    return result;
}

} // namespace chessplan::test
