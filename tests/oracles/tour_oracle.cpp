#include "tests/oracles/tour_oracle.hpp"

#include "tests/oracles/distances.hpp"

#include <bit>
#include <unordered_set>

namespace chessplan::test {
namespace {

using SquareSet = std::uint64_t;

class TourBacktracker {
public:
    TourBacktracker(const Board& board, Item piece, bool isClosed, int origin, std::int64_t mostPositions)
        : neighbours_(board.size().area()), failures_(board.size().area()), isClosed_(isClosed), origin_(origin),
          positionsLeft_(mostPositions) {
        const Size size = board.size();
        for (int index = 0; index < size.area(); ++index) {
            for (const Square to : destinationsOf(board, size.square(index), piece, Obstacles::None)) {
                neighbours_[index] |= SquareSet{1} << size.index(to);
            }
        }
    }

    /// Nothing when it has tried too many positions.
    std::optional<bool> canFinish(int at, SquareSet unvisited) {
        if (unvisited == 0) {
            return !isClosed_ || (neighbours_[at] >> origin_ & 1) != 0;
        }
        for (SquareSet rest = unvisited; rest != 0; rest &= rest - 1) {
            if ((neighbours_[std::countr_zero(rest)] & (unvisited | SquareSet{1} << at)) == 0) {
                return false;
            }
        }
        if (!failures_[at].insert(unvisited).second) {
            return false;
        }
        if (--positionsLeft_ < 0) {
            return std::nullopt;
        }
        for (SquareSet moves = neighbours_[at] & unvisited; moves != 0; moves &= moves - 1) {
            const int to = std::countr_zero(moves);
            if (const std::optional<bool> can = canFinish(to, unvisited & ~(SquareSet{1} << to)); can != false) {
                return can;
            }
        }
        return false;
    }

private:
    std::vector<SquareSet> neighbours_;
    std::vector<std::unordered_set<SquareSet>> failures_;
    bool isClosed_;
    int origin_;
    std::int64_t positionsLeft_;
};

} // namespace

Puzzle tourPuzzle(Board board, bool isClosed, std::optional<Square> start, Item piece) {
    if (start) {
        board.put(*start, piece);
    }
    return {.kind = "tour",
            .board = std::move(board),
            .options = {{"closed", isClosed ? 1 : 0}},
            .piece = start ? Item::Knight : piece};
}

Item pieceOfTour(const Puzzle& puzzle) {
    const std::vector<Square> pieces = puzzle.board.pieces();
    return pieces.empty() ? puzzle.piece : puzzle.board.at(pieces.front());
}

bool isTourOf(const Puzzle& puzzle, std::span<const Square> route) {
    Position position = kindOf(puzzle).start(puzzle);
    for (std::size_t next = 1; next < route.size() + puzzle.option("closed"); ++next) {
        const Move move{route[next - 1], route[next % route.size()]};
        if (!position.isLegal(move)) {
            return false;
        }
        position.play(move);
    }
    return kindOf(puzzle).isComplete(puzzle, position);
}

std::optional<bool> hasTourByBruteForce(const Puzzle& puzzle, std::span<const Square> firstSquares,
                                        std::int64_t mostPositions) {
    const Board& board = puzzle.board;
    const Item piece = pieceOfTour(puzzle);
    const bool isClosed = puzzle.option("closed") != 0;
    const Size size = board.size();
    SquareSet unvisited = 0;
    for (int index = 0; index < size.area(); ++index) {
        unvisited |= SquareSet{board.isOpen(size.square(index))} << index;
    }
    if (firstSquares.empty()) {
        TourBacktracker anyStart(board, piece, isClosed, std::countr_zero(unvisited), mostPositions);
        for (SquareSet starts = unvisited; starts != 0; starts = isClosed ? 0 : starts & (starts - 1)) {
            const int start = std::countr_zero(starts);
            if (const auto can = anyStart.canFinish(start, unvisited & ~(SquareSet{1} << start)); can != false) {
                return can;
            }
        }
        return false;
    }
    for (const Square square : firstSquares) {
        unvisited &= ~(SquareSet{1} << size.index(square));
    }
    return TourBacktracker(board, piece, isClosed, size.index(firstSquares.front()), mostPositions)
        .canFinish(size.index(firstSquares.back()), unvisited);
}

bool hasTourByTheorem(Size size, bool isClosed, std::optional<Square> start) {
    if (size.height > size.width) {
        return hasTourByTheorem({size.height, size.width}, isClosed,
                                start ? std::optional(Square{start->rank, start->file}) : std::nullopt);
    }
    const auto [length, across] = size;
    if (isClosed) {
        return size.area() % 2 == 0 && (across >= 5 || (across == 3 && length >= 10));
    }
    if (across <= 2) {
        return length == 1;
    }
    if (across == 4 ? length == 4 : across == 3 && (length == 3 || length == 5 || length == 6)) {
        return false;
    }
    if (!start) {
        return true;
    }
    if (across == 4) {
        return start->rank == 0 || start->rank == 3;
    }
    if (size == Size{4, 3}) {
        return start->file == 0 || start->file == 3;
    }
    if (size == Size{8, 3}) {
        return start != Square{2, 1} && start != Square{5, 1};
    }
    return (size.area() % 2 == 0 || start->isDark()) && (size != Size{7, 3} || start != Square{3, 1});
}

std::string certificateOfNoTour(const std::string& proof) {
    return R"({"certificate":1,"puzzle":"tour","status":"impossible","plan":[],"proof":)" + proof + '}';
}

Board balancedWalls(Size size, int walls, Random& random) {
    Board board(size);
    // A board of odd area has one dark square more, so dark goes first.
    for (int placed = 0; placed < walls;) {
        const Square square = size.square(random.below(size.area()));
        if (board.isOpen(square) && square.isDark() == (placed % 2 == 0)) {
            board.put(square, Item::Wall);
            ++placed;
        }
    }
    return board;
}

Board boardWithNecks() {
    return boardOf("...#...........#.......#........#..#.......#.#.....#.#.....#/"
                   ".#.#......#....##....##..##....#.....#.........#.#.......#../"
                   "....#....#....#..#....#...#......#......#....#............../"
                   "...N................#....#.........##.#.....#.......#......./"
                   "#...#..#.#...#...###........#..#...##...#...##......#......#/"
                   ".....#............##....#...........#........#............../"
                   ".........................#....#.........#...#...#.#...#.....");
}

} // namespace chessplan::test
