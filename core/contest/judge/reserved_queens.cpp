#include "core/contest/judge/formats.hpp"
#include "core/contest/judge/scanner.hpp"

namespace chessplan::judge {
namespace {

Puzzle reservedPuzzle(Board board) {
    return {.kind = "placement", .board = std::move(board), .options = {{"walls-block", 0}}, .piece = Item::Queen};
}

void readReserved(std::string_view text, const QuerySink& take) {
    Scanner input(text);
    Board board = input.walledBoard(kChessboard, '*');
    input.expectEnd();
    take({reservedPuzzle(std::move(board))});
}

/// Nothing reserved, a corner, a rank, a file, a diagonal, the rim, the dark squares, and everything.
std::vector<Puzzle> reservedEdgeCases() {
    std::vector<Puzzle> puzzles;
    for (const std::uint64_t bits :
         std::to_array<std::uint64_t>({0, 1, 0xFF, 0x8080808080808080, 0x8040201008040201, 0xFF818181818181FF,
                                       0xAA55AA55AA55AA55, 0xFFFFFFFFFFFFFFFF})) {
        Board board(kChessboard);
        for (int index = 0; index < kChessboard.area(); ++index) {
            board.put(kChessboard.square(index), (bits >> index & 1) != 0 ? Item::Wall : Item::Empty);
        }
        puzzles.push_back(reservedPuzzle(std::move(board)));
    }
    return puzzles;
}

Puzzle randomReserved(Random& random, double scale) {
    Board board(kChessboard);
    scatterWalls(board, random, 0.03 + 0.4 * scale * random.fraction());
    return reservedPuzzle(std::move(board));
}

bool changesIfReservedSquaresBlock(const Puzzle& puzzle) {
    Puzzle blocked = puzzle;
    blocked.options.clear();
    return answerFullPlacements(puzzle) != "0\n" && lengthOf(blocked) > kChessboard.height;
}

} // namespace

JudgeFormat reservedQueensFormat() {
    return {.id = "cses-queens",
            .name = "CSES: Chessboard and Queens",
            .read = readReserved,
            .write = [](const Puzzle& puzzle) { return writeWalls(puzzle.board, '*'); },
            .answer = answerFullPlacements,
            .queries = {.edgeCases = reservedEdgeCases,
                        .random = randomReserved,
                        .variations = withFewerWalls,
                        .weight = sideThenWalls,
                        .wrongIdeas = {{"reserved-blocks", changesIfReservedSquaresBlock}}}};
}

} // namespace chessplan::judge
