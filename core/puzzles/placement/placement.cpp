#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/puzzles/placement/matching.hpp"
#include "core/puzzles/placement/overlays.hpp"

#include <algorithm>

namespace chessplan::placement {
namespace {

/// The free squares split into pairs a knight's move apart, and singles. Each holds one knight at most.
struct MatchingBound {
    std::int64_t pairs = 0;
    std::int64_t singles = 0;
    std::vector<Square> squares;

    [[nodiscard]] Explanation explain() const {
        if (pairs == 0) {
            return {"Every free square takes a knight.",
                    "No two free squares are a knight's move apart, so none can attack another."};
        }
        const Message most = counted(pairs + singles, "knight");
        return {{"There is no room for {}.", counted(pairs + singles + 1, "knight")},
                {"The {} make {}, each a knight's move apart, with {} left over. The two squares of a pair attack each "
                 "other, so a pair holds one knight at most. That allows {} at most, and this placement has that many.",
                 counted(2 * pairs + singles, "free square"), counted(pairs, "pair"),
                 singles == 0 ? "none" : Message::verbatim(grouped(singles)),
                 singles == 0 ? most : Message("{} + {} = {}", grouped(pairs), grouped(singles), most)}};
    }
};

Proof proveMaximum(const MaximumMatching& matching) {
    const auto& [pairs, singles, knights] = matching;
    if (knights.empty()) {
        return Evident{{"No square is free for a knight."}};
    }
    // The squares left over say the most; failing those, one pair shows the idea.
    return MatchingBound{std::ssize(pairs), std::ssize(singles),
                         singles.empty() ? std::vector{pairs.front().from, pairs.front().to} : singles};
}

Plan placingsOn(const std::vector<Square>& squares) {
    Plan plan(squares.size());
    std::ranges::transform(squares, plan.begin(), Move::placing);
    return plan;
}

/// Knights on one colour never attack each other, and the commoner colour has at least half the maximum.
Solution fillOneColour(const Board& board, const Budget& budget) {
    const Size size = board.size();
    const bool isBare = board.count(Item::Knight) == 0;
    const auto forEachFree = [&](const auto& visit) {
        for (int index = 0; index < size.area(); ++index) {
            if (const Square square = size.square(index);
                board.at(square) == Item::Empty && (isBare || isAvailable(board, square))) {
                visit(square);
            }
        }
    };
    std::size_t dark = 0;
    std::size_t light = 0;
    forEachFree([&](Square square) { ++(square.isDark() ? dark : light); });
    Solution unproven;
    if (budget.fits(std::max(dark, light) * sizeof(Move))) {
        Plan plan;
        plan.reserve(std::max(dark, light));
        forEachFree([&](Square square) {
            if (square.isDark() == (dark >= light)) {
                plan.push_back(Move::placing(square));
            }
        });
        unproven.setPlan(std::move(plan));
    }
    return unproven;
}

Solution addMostKnights(const Board& board, Budget& budget) {
    std::optional<Solution> best;
    budget.attempt([&] {
        if (const std::optional<MaximumMatching> matching = findMaximumMatching(board, budget)) {
            best = Solution::solved(placingsOn(matching->knights), proveMaximum(*matching));
        }
    });
    return best ? std::move(*best) : fillOneColour(board, budget);
}

} // namespace

KindSolver makeSolver() {
    return {.solve = [](const Puzzle& puzzle, Budget& budget,
                        const Progress&) { return addMostKnights(puzzle.board, budget); },
            .solveFrom = [](const Puzzle&, const Position& position,
                            Budget& budget) { return addMostKnights(position.board(), budget); },
            .overlays = overlays()};
}

} // namespace chessplan::placement
