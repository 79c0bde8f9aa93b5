#include "core/contest/judge/formats.hpp"
#include "core/contest/judge/scanner.hpp"

namespace chessplan::judge {
namespace {

constexpr int kLargestRookSide = 4;

Puzzle rooksPuzzle(Board board) {
    return {.kind = "placement", .board = std::move(board), .piece = Item::Rook};
}

/// A bit for each square, set for a wall.
Puzzle rooksPuzzle(int side, int walls) {
    Board board({side, side});
    for (int index = 0; index < side * side; ++index) {
        board.put(board.size().square(index), (walls >> index & 1) != 0 ? Item::Wall : Item::Empty);
    }
    return rooksPuzzle(std::move(board));
}

void readRookBoards(std::string_view text, const QuerySink& take) {
    Scanner input(text);
    for (int side = 0; !input.atEnd() && (side = input.number("the side n", 0, kLargestRookSide)) > 0;) {
        const int line = input.line();
        take({rooksPuzzle(input.walledBoard({side, side}, 'X')), line});
    }
    input.expectEnd();
}

std::vector<Puzzle> rookEdgeCases() {
    return {rooksPuzzle(1, 0), rooksPuzzle(1, 1),      rooksPuzzle(2, 0b0110), rooksPuzzle(3, 0b000'010'000),
            rooksPuzzle(4, 0), rooksPuzzle(4, 0xA5A5), rooksPuzzle(4, 0xFFFF)};
}

std::vector<Puzzle> everyRookBoard() {
    std::vector<Puzzle> puzzles;
    for (int side = 1; side <= kLargestRookSide; ++side) {
        for (int walls = 0; walls < 1 << side * side; ++walls) {
            puzzles.push_back(rooksPuzzle(side, walls));
        }
    }
    return puzzles;
}

/// A rook on each square in reading order that none attacks.
bool defeatsFirstFit(const Puzzle& puzzle) {
    Board board = puzzle.board;
    for (int place = 0; place < board.size().area(); ++place) {
        const Square square = squareInReadingOrder(board.size(), place);
        bool isFree = board.isOpen(square);
        board.movesOf(Item::Rook)
            .forEachMove(
                square, board.size(), [&](Square passed) { return board.isOpen(passed); },
                [&](Square seen) { isFree = isFree && board.at(seen) != Item::Rook; });
        if (isFree) {
            board.put(square, Item::Rook);
        }
    }
    return board.count(Item::Rook) < lengthOf(puzzle);
}

} // namespace

JudgeFormat rooksFormat() {
    const auto sharesALine = [](const Puzzle& puzzle) { return lengthOf(puzzle) > sideOf(puzzle); };
    return {.id = "uva639",
            .name = "UVa 639: Don't Get Rooked",
            // The judge names no limit. A search through every placement still answers this many in time.
            .queriesPerInput = 256,
            .frame = JudgeFormat::Frame::ZeroLast,
            .read = readRookBoards,
            .write = [](const Puzzle& puzzle) { return writeSide(puzzle) + writeWalls(puzzle.board, 'X'); },
            .answer = answerLength,
            .queries = {.edgeCases = rookEdgeCases,
                        .every = everyRookBoard,
                        .weight = sideThenWalls,
                        .wrongIdeas = {{"first-fit", defeatsFirstFit}, {"one-a-row", sharesALine}}}};
}

} // namespace chessplan::judge
