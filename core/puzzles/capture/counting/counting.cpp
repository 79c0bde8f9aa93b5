#include "core/puzzles/capture/counting/counting.hpp"

#include "core/puzzles/capture/counting/group_counter.hpp"
#include "core/puzzles/capture/terrain/regions.hpp"

#include <ranges>

namespace chessplan::capture {
namespace {

Tally countRegion(const Instance& instance, int moves, std::size_t mostListed, Budget& budget) {
    if (!budget.hold(PawnMaps::bytesFor(instance))) {
        return {};
    }
    const Budget::Reservation reserved(budget, PawnMaps::bytesFor(instance));
    const PawnMaps maps(instance, budget);
    const int captures = static_cast<int>(instance.pawns.size());
    if (!Sharings::suits(instance, budget)) {
        return JointCounter(instance, maps, nullptr, budget).run(moves, captures, {}, mostListed);
    }
    Sharings sharings(instance, maps, moves, budget);
    if (instance.hasSlider() || std::ranges::any_of(sharings.atStart(), &Sharings::Option::slack)) {
        return JointCounter(instance, maps, &sharings, budget).run(moves, captures, sharings.atStart(), mostListed);
    }
    return GroupCounter(instance, maps, sharings, budget).run(mostListed);
}

/// Also gives up to `mostListed` of the orders, as Tally::listed has them.
std::optional<PlanCount> countAndList(const Puzzle& puzzle, const Solution& best, std::size_t mostListed,
                                      std::vector<Plan>& listed, Budget& budget) {
    if (best.moves.empty()) {
        return PlanCount{"1", "1"};
    }
    const std::optional<Partition> parts = partition(puzzle.board, budget);
    if (!parts || !secureLimbs(1, budget)) {
        return std::nullopt;
    }
    std::vector<std::span<const Square>> pieces;
    std::ranges::transform(parts->regions, std::back_inserter(pieces),
                           [](const Region& region) { return std::span(region.pieces); });
    mpz_class orders = 1;
    const auto countPart = [&](std::size_t index, int moves) {
        const Region& region = parts->regions[index];
        Tally own = countRegion(instanceOf(puzzle.board, region), moves, mostListed, budget);
        for (Move& capture : std::views::join(own.listed)) {
            capture = {region.toBoard(capture.from), region.toBoard(capture.to)};
        }
        listed = index == 0 ? std::move(own.listed) : concatenations(listed, own.listed, mostListed);
        if (secureLimbs(mpz_size(orders.get_mpz_t()) + own.limbs(), budget)) {
            orders *= own.orders;
        }
        return std::move(own.plans);
    };
    // There are no more orders than plans, so the room secured for those serves for both.
    const auto plans = countInterleaved(pieces, best.moves, countPart, budget);
    return plans ? std::optional(PlanCount{*plans, orders.get_str()}) : std::nullopt;
}

} // namespace

std::optional<PlanCount> countPlans(const Puzzle& puzzle, const Solution& best, Budget& budget) {
    std::vector<Plan> none;
    return countAndList(puzzle, best, 0, none, budget);
}

PlanList listOrders(const Puzzle& puzzle, const Solution& best, std::size_t most, Budget& budget) {
    std::vector<Plan> orders;
    const std::optional<PlanCount> count = countAndList(puzzle, best, most, orders, budget);
    if (!count) {
        return {};
    }
    return {static_cast<int>(orders.size()), count->orders == std::to_string(orders.size()),
            [&board = puzzle.board, orders, moves = static_cast<int>(best.moves.size())](int number, Budget& own) {
                return playOrder(board, orders[number], moves, own);
            }};
}

} // namespace chessplan::capture
