#include "core/puzzles/survival/fraction.hpp"

#include "core/board/distances.hpp"
#include "core/puzzles/survival/recurrence.hpp"

#include <algorithm>
#include <cmath>

namespace chessplan::survival {
namespace {

/// Exact counts of the walks to each square of a region. A move rewrites one colour from the other, in place.
class WalkCounter {
public:
    /// The region is the first `squares` of those reached.
    WalkCounter(const Board& board, const Distances& distances, int squares) {
        const Size size = board.size();
        std::vector<int> places(size.area(), kUnreachable);
        for (const int index : std::span(distances.order).first(squares)) {
            std::vector<Node>& colour = colours_[distances.moves[index] % 2];
            places[index] = static_cast<int>(colour.size());
            colour.push_back({.square = size.square(index), .distance = distances.moves[index]});
        }
        for (std::vector<Node>& colour : colours_) {
            for (Node& node : colour) {
                for (const Step step : kKnightSteps) {
                    if (size.contains(node.square + step) && places[size.index(node.square + step)] != kUnreachable) {
                        node.neighbours[node.degree++] = places[size.index(node.square + step)];
                    }
                }
            }
        }
        colours_[0].front().walks = 1;
    }

    /// Of the colour that the knight is on after this many moves.
    [[nodiscard]] int squaresOfColour(int moves) const { return static_cast<int>(colours_[moves % 2].size()); }

    bool advanceTo(int moves, Budget& budget) {
        while (moves_ < moves) {
            const std::vector<Node>& before = colours_[moves_ % 2];
            ++moves_;
            for (Node& node : colours_[moves_ % 2]) {
                if (node.distance > moves_) {
                    break;
                }
                node.walks = before[node.neighbours[0]].walks;
                for (int next = 1; next < node.degree; ++next) {
                    node.walks += before[node.neighbours[next]].walks;
                }
                if (!budget.spend(node.degree + mpz_size(node.walks.get_mpz_t()))) {
                    return false;
                }
            }
        }
        return true;
    }

    [[nodiscard]] mpz_class total() const {
        mpz_class sum;
        for (const Node& node : colours_[moves_ % 2]) {
            sum += node.walks;
        }
        return sum;
    }

private:
    struct Node {
        Square square;
        int distance = 0;
        int degree = 0;
        std::array<int, kKnightSteps.size()> neighbours{};
        mpz_class walks;
    };

    /// Each nearest first.
    std::array<std::vector<Node>, 2> colours_;
    int moves_ = 0;
};

std::optional<mpz_class> countWalks(WalkCounter counter, int moves, Budget& budget) {
    // The terms take 4 × order moves to collect, so the jump pays only well beyond that.
    if (const int order = counter.squaresOfColour(moves); order <= kHighestOrder && moves >= 8 * order) {
        std::vector<mpz_class> terms;
        for (int term = 0; term < 2 * order; ++term) {
            if (!counter.advanceTo(moves % 2 + 2 * term, budget)) {
                return std::nullopt;
            }
            terms.push_back(counter.total());
        }
        if (std::optional<mpz_class> walks = extrapolate(terms, moves / 2, budget)) {
            return walks;
        }
    }
    return counter.advanceTo(moves, budget) ? std::optional(counter.total()) : std::nullopt;
}

} // namespace

int mostMovesForFraction(int squares) {
    constexpr double kMostWork = 4e9;
    constexpr double kHalfOverhead = 500;
    return static_cast<int>(std::sqrt(kMostWork / squares + kHalfOverhead * kHalfOverhead) - kHalfOverhead);
}

Fraction exactSurvival(const Board& board, int moves, Budget& budget) {
    const Distances distances = distancesFrom(board, board.pieces().front(), kKnightSteps);
    const auto beyond =
        std::ranges::partition_point(distances.order, [&](int index) { return distances.moves[index] <= moves; });
    Fraction fraction{.squares = static_cast<int>(beyond - distances.order.begin())};
    if (fraction.squares == 1) {
        fraction.text = moves == 0 ? "1/1" : "0/1";
        return fraction;
    }
    if (moves > mostMovesForFraction(fraction.squares)) {
        return fraction;
    }
    constexpr std::size_t kBytesPerNode = 100;
    if (!budget.fits(fraction.squares * (kBytesPerNode + moves / 2))) {
        budget.giveUpForMemory();
    } else if (const auto walks = countWalks(WalkCounter(board, distances, fraction.squares), moves, budget)) {
        const mp_bitcnt_t twos = mpz_scan1(walks->get_mpz_t(), 0);
        fraction.text =
            mpz_class(*walks >> twos).get_str() + '/' + mpz_class(mpz_class(1) << (3 * moves - twos)).get_str();
    }
    return fraction;
}

} // namespace chessplan::survival
