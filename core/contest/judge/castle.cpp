#include "core/contest/judge/formats.hpp"
#include "core/contest/judge/scanner.hpp"

#include <deque>

namespace chessplan::judge {
namespace {

constexpr int kLargestCastleSide = 100;

Puzzle castlePuzzle(int side, Square start, Square target) {
    return hopPuzzle(Board({side, side}), Item::Rook, start, target);
}

void readCastle(std::string_view text, const QuerySink& take) {
    Scanner input(text);
    const int side = input.number("the side n", 1, kLargestCastleSide);
    Board board = input.walledBoard({side, side}, 'X');
    const auto readSquare = [&](const Message& x, const Message& y) {
        const int row = input.number(x, 0, side - 1);
        const Square square{input.number(y, 0, side - 1), side - 1 - row};
        if (!board.isOpen(square)) {
            throw InputError(input.line(), Message("row {}, column {} is a wall", row, square.file));
        }
        return square;
    };
    const Square start = readSquare("the start's x", "the start's y");
    const Square target = readSquare("the target's x", "the target's y");
    input.expectEnd();
    take({hopPuzzle(std::move(board), Item::Rook, start, target)});
}

std::string writeCastle(const Puzzle& puzzle) {
    const std::int64_t last = sideOf(puzzle) - 1;
    const Square start = startOf(puzzle);
    const Square target = *puzzle.board.target();
    return fmt::format("{}\n{}{} {} {} {}\n", last + 1, writeWalls(puzzle.board, 'X'), last - start.rank, start.file,
                       last - target.rank, target.file);
}

/// The last is a corridor that turns at nearly every square, so that the answer is in the thousands.
std::vector<Puzzle> castleEdgeCases() {
    constexpr int kLast = kLargestCastleSide - 1;
    Puzzle maze = castlePuzzle(kLargestCastleSide, {0, 0}, {0, kLast - 1});
    for (const Square square : maze.board.squaresOf(Item::Empty)) {
        const int band = square.rank / 4;
        const bool isFloor = square.rank % 4 == 3 && square.file != (band % 2 == 0 ? kLast : 0);
        const bool isTooth = square.rank % 4 < 3 && square.file % 2 == 1 && square.file < kLast &&
                             square.rank % 4 != (square.file % 4 == 1 ? 2 : 0);
        if (isFloor || isTooth) {
            maze.board.put(square, Item::Wall);
        }
    }
    return {castlePuzzle(1, {0, 0}, {0, 0}),
            castlePuzzle(2, {0, 1}, {1, 1}),
            castlePuzzle(2, {0, 1}, {1, 0}),
            castlePuzzle(3, {1, 1}, {1, 1}),
            castlePuzzle(3, {0, 2}, {0, 1}),
            castlePuzzle(kLargestCastleSide, {kLast, 0}, {0, kLast}),
            castlePuzzle(kLargestCastleSide, {0, kLast}, {kLast, 0}),
            maze};
}

/// The judge gives no output for a target out of reach, so it never asks for one.
bool isOutOfReach(const Puzzle& puzzle) {
    return lengthOf(puzzle) < 0;
}

Puzzle randomCastle(Random& random, double scale) {
    const int side = random.between(3, 8 + static_cast<int>(scale * (kLargestCastleSide - 8)));
    for (;;) {
        const Square start{random.below(side), random.below(side)};
        Puzzle puzzle = castlePuzzle(side, start, {random.below(side), random.below(side)});
        scatterWalls(puzzle.board, random, 0.4 * random.fraction());
        if (!isOutOfReach(puzzle)) {
            return puzzle;
        }
    }
}

/// With fewer walls, or with a stretch of files and one of ranks cut out.
std::vector<Puzzle> smallerCastles(const Puzzle& puzzle) {
    const Board& board = puzzle.board;
    const int side = board.size().width;
    std::vector<Puzzle> variations = withFewerWalls(puzzle);
    for (int cut = side / 2; cut > 0; cut /= 2) {
        const int stride = std::max((side - cut) / 6, 1);
        for (int file = 0; file <= side - cut; file += stride) {
            for (int rank = 0; rank <= side - cut; rank += stride) {
                const auto shrunk = [&](Square old) {
                    const auto along = [&](int at, int from) {
                        return std::min(at < from ? at : std::max(at - cut, from), side - cut - 1);
                    };
                    return Square{along(old.file, file), along(old.rank, rank)};
                };
                Board rest({side - cut, side - cut});
                for (const Square kept : rest.squaresOf(Item::Empty)) {
                    const Step skipped{kept.file < file ? 0 : cut, kept.rank < rank ? 0 : cut};
                    rest.put(kept, board.isOpen(kept + skipped) || kept == shrunk(*board.target()) ? Item::Empty
                                                                                                   : Item::Wall);
                }
                variations.push_back(
                    hopPuzzle(std::move(rest), Item::Rook, shrunk(startOf(puzzle)), shrunk(*board.target())));
            }
        }
    }
    std::erase_if(variations, isOutOfReach);
    return variations;
}

enum class Slip { RunsOn, StopsAtSeen };

/// A breadth-first search with that slip, in at least half of the orders in which it may try the directions.
template <Slip Mistake>
bool defeatsSearch(const Puzzle& puzzle) {
    const Board& board = puzzle.board;
    const Size size = board.size();
    const std::int64_t best = lengthOf(puzzle);
    std::vector steps(stepsOf(Item::Rook).begin(), stepsOf(Item::Rook).end());
    std::size_t failures = 0;
    for (std::size_t order = 0; order < 2 * steps.size(); ++order) {
        std::vector<int> moves(size.area(), -1);
        moves[size.index(startOf(puzzle))] = 0;
        for (std::deque queue{startOf(puzzle)}; !queue.empty(); queue.pop_front()) {
            for (const Step step : steps) {
                for (Square to = queue.front() + step; board.isOpen(to); to = to + step) {
                    if (moves[size.index(to)] >= 0 && Mistake == Slip::StopsAtSeen) {
                        break;
                    }
                    if (moves[size.index(to)] < 0 && (Mistake != Slip::RunsOn || !board.isOpen(to + step))) {
                        moves[size.index(to)] = moves[size.index(queue.front())] + 1;
                        queue.push_back(to);
                    }
                }
            }
        }
        failures += moves[size.index(*board.target())] != best ? 1 : 0;
        std::ranges::reverse(steps);
        std::ranges::rotate(steps, steps.begin() + order % 2);
    }
    return failures >= steps.size();
}

} // namespace

JudgeFormat castleFormat() {
    return {.id = "castle-on-the-grid",
            .name = "HackerRank: Castle on the Grid",
            .site = Site::HackerRank,
            .read = readCastle,
            .write = writeCastle,
            .answer = answerLength,
            .queries = {.edgeCases = castleEdgeCases,
                        .random = randomCastle,
                        .variations = smallerCastles,
                        .weight = sideThenWalls,
                        .wrongIdeas = {{"runs-on", defeatsSearch<Slip::RunsOn>},
                                       {"stops-at-seen", defeatsSearch<Slip::StopsAtSeen>}}}};
}

} // namespace chessplan::judge
