#include "tests/oracles/boards.hpp"

#include "tests/oracles/certificates.hpp"
#include <algorithm>

namespace chessplan::test {

Board boardOf(std::string_view rows) {
    const auto width = static_cast<int>(std::min(rows.find('/'), rows.size()));
    const auto height = static_cast<int>(std::ranges::count(rows, '/')) + 1;
    Board board({width, height});
    for (int row = 0; row < height; ++row) {
        for (int file = 0; file < width; ++file) {
            const char symbol = rows.at(row * (width + 1) + file);
            const auto* preset = std::ranges::find(kPresetPieces, symbol, &ItemType::symbol);
            board.put({file, height - 1 - row},
                      preset != kPresetPieces.end()
                          ? board.pieceSet().define(symbol, preset->moves)
                          : builtInWhere([=](Item item) { return symbolOf(item) == symbol; }).at(0));
        }
    }
    return board;
}

Puzzle puzzleOf(std::string_view kind, std::string_view rows) {
    return {.kind = std::string(kind), .board = boardOf(rows)};
}

std::string rowsOf(const Board& board) {
    std::string rows;
    for (int rank = board.size().height - 1; rank >= 0; --rank) {
        for (int file = 0; file < board.size().width; ++file) {
            rows += symbolOf(board.topItem({file, rank}));
        }
        rows += rank > 0 ? "/" : "";
    }
    return rows;
}

void scatter(Board& board, Item item, int count, Random& random) {
    std::vector<Square> free = board.squaresOf(Item::Empty);
    if (board.target()) {
        std::erase(free, *board.target());
    }
    random.shuffle(free);
    free.resize(std::min<std::size_t>(free.size(), count));
    for (const Square square : free) {
        board.put(square, item);
    }
}

MoveSet randomMoves(PieceRange range, Random& random) {
    std::vector<Step> leaps;
    std::vector<Step> slides;
    for (int count = 1 + random.below(5) / 2; count > 0; --count) {
        const int longer = 1 + random.below(random.between(2, 4));
        (range == PieceRange::Any && random.below(2) == 0 ? slides : leaps)
            .push_back({random.below(longer + 1), longer});
    }
    return {leaps, slides};
}

Item randomPiece(Board& board, PieceRange range, Random& random) {
    if (random.below(2) == 0) {
        constexpr std::array kChessPieces{Item::King, Item::Knight, Item::Rook, Item::Bishop, Item::Queen};
        return kChessPieces.at(random.below(range == PieceRange::Any ? 5 : 2));
    }
    return board.pieceSet().define(std::string_view("ADE").at(random.below(3)), randomMoves(range, random));
}

Solution solveOnly(const Puzzle& puzzle, Limits limits) {
    Budget budget(limits);
    return solve(puzzle, budget);
}

Solution solveNow(const Puzzle& puzzle, Limits limits) {
    return verified(puzzle, solveOnly(puzzle, limits));
}

} // namespace chessplan::test
