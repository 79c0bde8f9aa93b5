#include "core/base/text.hpp"
#include "core/contest/judge/formats.hpp"
#include "core/contest/judge/scanner.hpp"
#include "core/puzzles/swap/swap.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace chessplan::judge {
namespace {

constexpr Size kFenBoard{5, 5};
constexpr int kDepthLimit = 10;
constexpr int kMostFenBoards = 13;

/// From the judge's rows, joined, top rank first.
Board boardOfDigits(std::string_view digits) {
    Board board(kFenBoard);
    for (int at = 0; at < kFenBoard.area(); ++at) {
        if (isDigit(digits[at])) {
            board.put(squareInReadingOrder(kFenBoard, at), digits[at] == '1' ? Item::BlackKnight : Item::Knight);
        }
    }
    return board;
}

const Board& fixedGoal() {
    static const Board goal = boardOfDigits("11111"
                                            "01111"
                                            "00 11"
                                            "00001"
                                            "00000");
    return goal;
}

Puzzle swapPuzzle(Board board) {
    return {.kind = "swap", .board = std::move(board), .goal = fixedGoal()};
}

std::string readFenRow(Scanner& input) {
    std::string_view text = input.wholeLine("the next row of a board");
    text = text.substr(0, text.find_last_not_of(" \t") + 1);
    // An empty square at the row's end is a trailing space, which may have been lost.
    if (std::ssize(text) < kFenBoard.width - 1 || std::ssize(text) > kFenBoard.width ||
        text.find_first_not_of("01 *") != std::string_view::npos) {
        throw InputError(input.line(), Message("a row must have five of 0, 1 and space, not {}", excerpt(text)));
    }
    return fmt::format("{:5}", text);
}

void readFenBoards(std::string_view text, const QuerySink& take) {
    Scanner input(text);
    std::optional<Warning> excess;
    for (int left = input.count("the number of boards", 0, kMostFenBoards, excess); left > 0; --left) {
        std::string digits = readFenRow(input);
        const int line = input.line();
        while (std::ssize(digits) < kFenBoard.area()) {
            digits += readFenRow(input);
        }
        Board board = boardOfDigits(digits);
        if (const int empty = board.count(Item::Empty); empty != 1) {
            throw InputError(line, Message("this board has {} empty squares, and must have one", empty));
        }
        if (const int white = board.count(Item::Knight); white != board.count(Item::BlackKnight) && !excess) {
            excess = Warning{
                line, {"this board has {}, and the judge's have 12 of each colour", counted(white, "white knight")}};
        }
        take({swapPuzzle(std::move(board)), line, {}, std::exchange(excess, {})});
    }
    input.expectEnd();
}

std::string writeFenBoard(const Puzzle& puzzle) {
    std::string text;
    for (int at = 0; at < kFenBoard.area(); ++at) {
        const Item item = puzzle.board.at(squareInReadingOrder(kFenBoard, at));
        text += item == Item::Empty ? ' ' : item == Item::BlackKnight ? '1' : '0';
        text += (at + 1) % kFenBoard.width == 0 ? "\n" : "";
    }
    return text;
}

/// One more than the limit for any board that is further away.
int cappedDistance(const Board& board, int limit = kDepthLimit) {
    return fewestSwapMoves(board, fixedGoal(), limit).value_or(limit + 1);
}

std::string answerFenBoard(const Puzzle& puzzle) {
    const int moves = cappedDistance(puzzle.board);
    return moves <= kDepthLimit ? fmt::format("Solvable in {} move(s).\n", moves)
                                : fmt::format("Unsolvable in less than {} move(s).\n", kDepthLimit + 1);
}

Board withSwapped(Board board, Square one, Square other) {
    const Item item = board.at(one);
    board.put(one, board.at(other));
    board.put(other, item);
    return board;
}

std::vector<Board> boardsOneMoveOn(const Board& board) {
    const Square gap = board.squaresOf(Item::Empty).front();
    std::vector<Board> boards;
    for (const Step step : stepsOf(Item::Knight)) {
        if (kFenBoard.contains(gap + step)) {
            boards.push_back(withSwapped(board, gap, gap + step));
        }
    }
    return boards;
}

/// A board at each distance, to just past the limit; the empty square on each square; and the colours reversed.
std::vector<Puzzle> fenEdgeCases() {
    std::vector<Puzzle> puzzles{swapPuzzle(fixedGoal())};
    Random random(1);
    for (Board board = fixedGoal(); std::ssize(puzzles) <= kDepthLimit + 2;) {
        board = random.pick(boardsOneMoveOn(board));
        if (const auto wanted = static_cast<int>(puzzles.size()); cappedDistance(board, wanted) == wanted) {
            puzzles.push_back(swapPuzzle(board));
        } else if (random.below(kDepthLimit) == 0) {
            board = puzzles.back().board;
        }
    }
    constexpr Square kCentre{2, 2};
    Board reversed = fixedGoal();
    for (int index = 0; index < kFenBoard.area(); ++index) {
        puzzles.push_back(swapPuzzle(withSwapped(fixedGoal(), kCentre, kFenBoard.square(index))));
        reversed.put(kFenBoard.square(index), fixedGoal().items()[kFenBoard.area() - 1 - index]);
    }
    puzzles.push_back(swapPuzzle(reversed));
    return puzzles;
}

/// Walks away from the goal, and seldom far, since a shuffled board is nearly always past the limit.
Puzzle randomFenBoard(Random& random, double scale) {
    Board board = fixedGoal();
    Board before = board;
    const int furthest = 4 + static_cast<int>(scale * kDepthLimit * (random.below(8) == 0 ? 50 : 2));
    for (int left = random.between(1, furthest); left > 0; --left) {
        std::vector<Board> next = boardsOneMoveOn(board);
        std::erase(next, before);
        before = std::exchange(board, random.pick(next));
    }
    return swapPuzzle(board);
}

std::vector<Square> misplacedSquares(const Board& board) {
    std::vector<Square> squares;
    for (int index = 0; index < kFenBoard.area(); ++index) {
        if (board.items()[index] != fixedGoal().items()[index]) {
            squares.push_back(kFenBoard.square(index));
        }
    }
    return squares;
}

std::int64_t fenWeight(const Puzzle& puzzle) {
    return cappedDistance(puzzle.board) * kFenBoard.area() + std::ssize(misplacedSquares(puzzle.board));
}

std::vector<Puzzle> fenVariations(const Puzzle& puzzle) {
    std::vector<Puzzle> variations;
    std::ranges::transform(boardsOneMoveOn(puzzle.board), std::back_inserter(variations), swapPuzzle);
    const std::vector<Square> misplaced = misplacedSquares(puzzle.board);
    for (const Square one : misplaced) {
        for (const Square other : misplaced) {
            if (puzzle.board.at(other) == fixedGoal().at(one)) {
                variations.push_back(swapPuzzle(withSwapped(puzzle.board, one, other)));
            }
        }
    }
    return variations;
}

template <int Moves>
bool takes(const Puzzle& puzzle) {
    return cappedDistance(puzzle.board, Moves) == Moves;
}

} // namespace

JudgeFormat knightsInFenFormat() {
    return {.id = "knights-in-fen",
            .name = "UVa 10422: Knights in FEN",
            .queriesPerInput = kMostFenBoards,
            .frame = JudgeFormat::Frame::CountFirst,
            .read = readFenBoards,
            .write = writeFenBoard,
            .answer = answerFenBoard,
            .queries = {.edgeCases = fenEdgeCases,
                        .random = randomFenBoard,
                        .variations = fenVariations,
                        .weight = fenWeight,
                        .wrongIdeas = {{"too-shallow", takes<kDepthLimit>}, {"too-deep", takes<kDepthLimit + 1>}}}};
}

} // namespace chessplan::judge
