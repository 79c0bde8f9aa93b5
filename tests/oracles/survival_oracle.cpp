#include "tests/oracles/survival_oracle.hpp"

#include "tests/oracles/distances.hpp"

namespace chessplan::test {

Puzzle survivalPuzzle(Board board, int moves) {
    return {.kind = "survival", .board = std::move(board), .options = {{"moves", moves}}};
}

std::vector<Step> distinctSteps(const Board& board) {
    const Item piece = board.at(board.pieces().front());
    const int reach = board.movesOf(piece).reach();
    const Board empty({2 * reach + 1, 2 * reach + 1}, board.pieceSet());
    std::vector<Step> steps;
    for (const Square to : destinationsOf(empty, {reach, reach}, piece, Obstacles::None)) {
        steps.push_back(to - Square{reach, reach});
    }
    return steps;
}

mpq_class chanceOfWalks(const mpz_class& walks, std::size_t stepCount, int moves) {
    mpz_class all;
    mpz_ui_pow_ui(all.get_mpz_t(), static_cast<unsigned>(stepCount), moves);
    return mpq_class(walks) / all;
}

std::vector<mpz_class> walksToEachSquare(const Board& board, int moves) {
    const std::vector<Step> steps = distinctSteps(board);
    std::vector<mpz_class> walks(board.size().area());
    std::vector<mpz_class> next = walks;
    walks[board.size().index(board.pieces().front())] = 1;
    for (int move = 0; move < moves; ++move) {
        passOn(board, steps, walks, next);
        walks.swap(next);
    }
    return walks;
}

mpq_class survivalByTable(const Board& board, int moves) {
    mpz_class total;
    for (const mpz_class& walks : walksToEachSquare(board, moves)) {
        total += walks;
    }
    return chanceOfWalks(total, distinctSteps(board).size(), moves);
}

} // namespace chessplan::test
