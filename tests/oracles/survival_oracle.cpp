#include "tests/oracles/survival_oracle.hpp"

namespace chessplan::test {

Puzzle survivalPuzzle(Board board, int moves) {
    return {.kind = "survival", .board = std::move(board), .options = {{"moves", moves}}};
}

std::vector<mpz_class> walksToEachSquare(const Board& board, int moves) {
    std::vector<mpz_class> walks(board.size().area());
    std::vector<mpz_class> next = walks;
    walks[board.size().index(board.pieces().front())] = 1;
    for (int move = 0; move < moves; ++move) {
        passOn(board, walks, next);
        walks.swap(next);
    }
    return walks;
}

mpq_class survivalByTable(const Board& board, int moves) {
    mpz_class total;
    for (const mpz_class& walks : walksToEachSquare(board, moves)) {
        total += walks;
    }
    return mpq_class(total) >> (3 * moves);
}

} // namespace chessplan::test
