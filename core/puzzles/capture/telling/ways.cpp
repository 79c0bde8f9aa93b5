#include "core/puzzles/capture/telling/telling.hpp"

namespace chessplan::capture {

Plan Survey::way(int piece, Square from, int pawn) const {
    Plan way;
    for (; from != pawns[pawn]; from = way.back().to) {
        way.push_back({from, from});
        instance.grid.forEachMove(
            instance.pieces[piece].type, instance.grid.cellOf(from), [](int) { return true; },
            [&](int cell) {
                const Square to = instance.grid.squareOf(cell);
                way.back().to = moves(piece, to, pawn) < moves(piece, way.back().to, pawn) ? to : way.back().to;
            });
    }
    return way;
}

std::vector<Plan> waysToPawns(const Board& board, std::size_t most, Budget& budget) {
    const Size size = board.size();
    const auto isClear = [&](Square square) { return board.at(square) == Item::Empty; };
    std::vector<Plan> ways;
    for (const Square start : board.pieces()) {
        if (!budget.spend(size.area())) {
            break;
        }
        const std::size_t end = ways.size() + most;
        std::vector<std::optional<Square>> cameFrom(size.area());
        std::vector<Square> queue{start};
        for (std::size_t next = 0; next < queue.size() && ways.size() < end && budget.spend(16); ++next) {
            const Square from = queue[next];
            if (board.at(from) == Item::Pawn) {
                Plan& way = ways.emplace_back();
                for (Square to = from; to != start; to = way.back().from) {
                    way.push_back({*cameFrom[size.index(to)], to});
                }
                std::ranges::reverse(way);
                continue;
            }
            // No shortest way slides over the piece's own start, so it may as well stay there.
            board.movesOf(board.at(start)).forEachMove(from, size, isClear, [&](Square to) {
                if ((isClear(to) || board.at(to) == Item::Pawn) && !cameFrom[size.index(to)]) {
                    cameFrom[size.index(to)] = from;
                    queue.push_back(to);
                }
            });
        }
    }
    std::ranges::stable_sort(ways, {}, &Plan::size);
    return ways;
}

} // namespace chessplan::capture
