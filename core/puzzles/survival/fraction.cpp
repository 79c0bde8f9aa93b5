#include "core/puzzles/survival/fraction.hpp"

#include "core/puzzles/survival/distribution.hpp"
#include "core/puzzles/survival/recurrence.hpp"
#include "core/puzzles/survival/walk_counter.hpp"

#include <cmath>

namespace chessplan::survival {
namespace {

std::optional<mpz_class> countWalks(WalkCounter counter, int moves, Budget& budget) {
    // The terms take 4 × order moves to collect, and the jump costs about as much as a few times that.
    const int order = counter.order();
    const bool jumps = order <= kHighestOrder && moves >= 16 * order;
    // No number is much longer than 8^moves. The jump holds a few for each term, and the decimal text takes some more.
    const std::size_t numberBytes = kBitsPerMove * moves / 8 + 512;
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

int mostMovesForFraction(int squares) {
    constexpr double kMostWork = 4e9;
    constexpr double kHalfOverhead = 500;
    return static_cast<int>(std::sqrt(kMostWork / squares + kHalfOverhead * kHalfOverhead) - kHalfOverhead);
}

Fraction exactSurvival(const Board& board, int moves, Budget& budget) {
    const DistanceMap distances(board);
    Fraction fraction{.squares = static_cast<int>(distances.cells(moves).size())};
    if (fraction.squares == 1) {
        fraction.text = moves == 0 ? "1/1" : "0/1";
        return fraction;
    }
    if (moves > mostMovesForFraction(fraction.squares)) {
        return fraction;
    }
    // The distances, and the counter's row for each square.
    constexpr std::size_t kBytesPerSquare = 15;
    const std::size_t bytes = kBytesPerSquare * board.size().area() + WalkCounter::bytesFor(fraction.squares, moves);
    if (budget.hold(bytes)) {
        const Budget::Reservation counter(budget, bytes);
        budget.attempt([&] {
            if (const auto walks = countWalks(WalkCounter(board, distances, moves), moves, budget)) {
                const mp_bitcnt_t twos = mpz_scan1(walks->get_mpz_t(), 0);
                fraction.text = mpz_class(*walks >> twos).get_str() + '/' +
                                mpz_class(mpz_class(1) << (kBitsPerMove * moves - twos)).get_str();
            }
        });
    }
    return fraction;
}

} // namespace chessplan::survival
