#include "core/puzzles/survival/fraction.hpp"

#include "core/puzzles/survival/recurrence.hpp"
#include "core/puzzles/survival/rules.hpp"
#include "core/puzzles/survival/walk_counter.hpp"

#include <cmath>

namespace chessplan::survival {
namespace {

std::optional<mpz_class> countWalks(WalkCounter counter, int moves, Budget& budget) {
    // The terms take 4 × order moves to collect, and the jump costs about as much as a few times that.
    const int order = counter.order();
    const bool jumps = order <= kHighestOrder && moves >= 16 * order;
    // No number is much longer than steps^moves. The jump holds a few for each term, and the decimal text takes some
    // more.
    const std::size_t numberBytes = counter.bitsPerMove() * moves / 8 + 512;
    if (!budget.secure((64 + (jumps ? 8 * order : 0)) * numberBytes)) {
        return std::nullopt;
    }
    if (jumps) {
        std::vector<mpz_class> terms;
        for (int term = 0; term < 2 * order; ++term) {
            std::optional<mpz_class> walks = counter.count(moves % 2 + 2 * term, budget);
            if (!walks) {
                return std::nullopt;
            }
            terms.push_back(std::move(*walks));
        }
        if (std::optional<mpz_class> walks = extrapolate(terms, moves / 2, budget)) {
            return walks;
        }
    }
    return counter.count(moves, budget);
}

} // namespace

int mostMovesForFraction(int squares, std::size_t stepCount) {
    constexpr double kMostWork = 4e9;
    constexpr double kHalfOverhead = 500;
    return static_cast<int>(std::sqrt(kMostWork / (squares * workFactor(stepCount)) + kHalfOverhead * kHalfOverhead) -
                            kHalfOverhead);
}

Fraction exactSurvival(const Board& board, int moves, Budget& budget) {
    const DistanceMap distances(board);
    Fraction fraction{.squares = static_cast<int>(distances.cells(moves).size())};
    if (fraction.squares == 1) {
        fraction.text = moves == 0 ? "1/1" : "0/1";
        return fraction;
    }
    const MoveSet& piece = board.movesOf(wandererOn(board));
    if (moves > mostMovesForFraction(fraction.squares, piece.steps().size())) {
        return fraction;
    }
    // The distances, and the counter's row for each cell.
    constexpr std::size_t kBytesPerCell = 15;
    const std::size_t bytes =
        kBytesPerCell * distances.grid().cellCount() + WalkCounter::bytesFor(piece, fraction.squares, moves);
    if (budget.hold(bytes)) {
        const Budget::Reservation counter(budget, bytes);
        budget.attempt([&] {
            if (const auto walks = countWalks(WalkCounter(board, distances, moves), moves, budget)) {
                mpq_class chance(*walks);
                mpz_ui_pow_ui(chance.get_den_mpz_t(), static_cast<unsigned>(piece.steps().size()), moves);
                chance.canonicalize();
                fraction.text = chance.get_num().get_str() + '/' + chance.get_den().get_str();
            }
        });
    }
    return fraction;
}

} // namespace chessplan::survival
