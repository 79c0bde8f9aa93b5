#include "tests/oracles/distances.hpp"
#include "tests/oracles/placement_oracle.hpp"
#include "tests/oracles/tour_oracle.hpp"
#include "tests/support/test_registry.hpp"

#include <gmpxx.h>

using namespace chessplan;
using namespace chessplan::test;

namespace {

/// "none" when out of budget.
std::string countedSolutions(const Puzzle& puzzle, Limits limits = {}) {
    const Solution best = solveNow(puzzle);
    if (best.status == Status::Impossible) {
        return "0";
    }
    Budget budget(limits);
    const std::optional<PlanCount> count = kindOf(puzzle).count(puzzle, best, budget);
    return count ? count->plans : budget.shortage() == Budget::Shortage::None ? "none, for no reason" : "none";
}

Puzzle openPlacement(Item piece, Size size) {
    return {.kind = "placement", .board = Board(size), .piece = piece};
}

/// By Size::index: the squares a move away, a bit for each.
using MoveMasks = std::vector<std::uint64_t>;

MoveMasks moveMasksOf(const Board& board, Item piece, Obstacles obstacles) {
    MoveMasks masks(board.size().area());
    for (int index = 0; index < board.size().area(); ++index) {
        for (const Square to : destinationsOf(board, board.size().square(index), piece, obstacles)) {
            masks[index] |= std::uint64_t{1} << board.size().index(to);
        }
    }
    return masks;
}

std::uint64_t openMaskOf(const Board& board) {
    std::uint64_t mask = 0;
    for (int index = 0; index < board.size().area(); ++index) {
        mask |= std::uint64_t{board.items()[index] != Item::Wall} << index;
    }
    return mask;
}

std::int64_t listPlacements(const MoveMasks& moves, std::uint64_t free, std::int64_t pieces) {
    std::int64_t count = pieces == 0 ? 1 : 0;
    for (; pieces > 0 && std::popcount(free) >= pieces; free &= free - 1) {
        count += listPlacements(moves, free & (free - 1) & ~moves[std::countr_zero(free)], pieces - 1);
    }
    return count;
}

/// The routes from one of `firsts` through all of `left`, whose last square has a move to all of `home`.
std::int64_t listRoutes(const MoveMasks& moves, std::uint64_t firsts, std::uint64_t left, std::uint64_t home) {
    std::int64_t count = 0;
    for (firsts &= left; firsts != 0; firsts &= firsts - 1) {
        const std::uint64_t onward = moves[std::countr_zero(firsts)];
        const std::uint64_t rest = left & ~(firsts & -firsts);
        count += rest == 0 ? ((onward & home) == home ? 1 : 0) : listRoutes(moves, onward, rest, home);
    }
    return count;
}

} // namespace

class SolutionCountTest : public QObject {
    Q_OBJECT

private slots:
    void placementsAgreeWithListing() {
        Random random(1);
        for (int trial = 0; trial < 600; ++trial) {
            const Puzzle puzzle = randomPlacement(6, random);
            const bool wallsBlock = kindOf(puzzle).rules(puzzle).wallsBlock;
            const MoveMasks moves =
                moveMasksOf(puzzle.board, puzzle.piece, wallsBlock ? Obstacles::Walls : Obstacles::None);
            QCOMPARE(countedSolutions(puzzle),
                     std::to_string(listPlacements(moves, openMaskOf(puzzle.board), *solveNow(puzzle).count())));
        }
    }

    void toursAgreeWithListing() {
        Random random(2);
        for (int possible = 0; possible < 500;) {
            Board board({random.between(1, 5), random.between(1, 5)});
            const Item piece = randomPiece(board, PieceRange::Leapers, random);
            const int area = board.size().area();
            const int most = board.movesOf(piece).steps().size() > 8 ? 10 : piece == Item::Knight ? 25 : 13;
            scatter(board, Item::Wall, std::max(area - most, random.between(0, area / 4)), random);
            const bool isClosed = random.between(0, 2) == 0;
            const Square square = random.pick(board.squaresOf(Item::Empty));
            const std::optional<Square> start = random.between(0, 1) == 0 ? std::optional(square) : std::nullopt;
            const std::uint64_t bit = std::uint64_t{1} << board.size().index(square);
            const std::uint64_t open = openMaskOf(board);
            const std::int64_t listed = listRoutes(moveMasksOf(board, piece, Obstacles::None),
                                                   start || isClosed ? bit : open, open, isClosed ? bit : 0);
            QCOMPARE(countedSolutions(tourPuzzle(board, isClosed, start, piece)), std::to_string(listed));
            possible += listed > 0 && area > 2 ? 1 : 0;
        }
    }

    void theSmallestToursAreSequencesOfSquares() {
        QCOMPARE(countedSolutions(tourPuzzle(Board({1, 1}), false)), "1");
        QCOMPARE(countedSolutions(tourPuzzle(Board({2, 1}), false, std::nullopt, Item::King)), "2");
        QCOMPARE(countedSolutions(tourPuzzle(Board({2, 1}), true, std::nullopt, Item::King)), "1");
    }

    void countsPassAnyWordSize() {
        QCOMPARE(countedSolutions(openPlacement(Item::Rook, {30, 32})),
                 mpz_class(mpz_class::factorial(32) / 2).get_str());
        // The kings of a board two across each have a 2x2 block. They stand to the left up to some block and then to
        // the right, each on either rank.
        QCOMPARE(countedSolutions(openPlacement(Item::King, {400, 2})), mpz_class(mpz_class(201) << 200).get_str());
        // A closed tour of it crosses each gap between files straight or crosswise, and has two directions.
        QCOMPARE(countedSolutions(tourPuzzle(Board({200, 2}), true, std::nullopt, Item::King)),
                 mpz_class(mpz_class(1) << 200).get_str());
    }

    void forcedPiecesSettleLargeBoards() {
        QCOMPARE(countedSolutions(openPlacement(Item::Knight, {60, 60})), "2");
        QCOMPARE(countedSolutions(openPlacement(Item::King, {61, 61})), "1");
    }

    void aShortBudgetGivesTheCountOrNothing() {
        for (const Puzzle& puzzle : {openPlacement(Item::Queen, {7, 7}), openPlacement(Item::Knight, {9, 2}),
                                     tourPuzzle(Board({5, 4}), false)}) {
            const std::string whole = countedSolutions(puzzle);
            for (const bool limitsWork : {false, true}) {
                std::string count = "none";
                std::size_t limit = 16;
                for (; count == "none"; limit += limit / 4) {
                    count = countedSolutions(puzzle, limitsWork ? Limits{.work = limit} : Limits{.memoryBytes = limit});
                }
                QCOMPARE(count, whole);
                QVERIFY(limit > 100);
            }
        }
    }
};

CHESSPLAN_TEST(SolutionCountTest)
#include "solution_count_test.moc"
