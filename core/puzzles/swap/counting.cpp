// Counts from both ends of each component, and keeps the positions that the assignment bound leaves within the optimum.
#include "core/kind/path_counter.hpp"
#include "core/puzzles/swap/heuristic.hpp"
#include "core/puzzles/swap/swap.hpp"

namespace chessplan::swapping {
namespace {

/// The white knights' vertices in rising order, and then the black ones'.
std::vector<int> knightsAt(const Heuristic& heuristic, int end) {
    std::vector<int> key = heuristic.knights(end, 0);
    key.insert(key.end(), heuristic.knights(end, 1).begin(), heuristic.knights(end, 1).end());
    return key;
}

mpz_class countRoutes(const Component& component, int moves, Budget& budget) {
    if (!budget.hold(Heuristic::bytesFor(component))) {
        return {};
    }
    Heuristic heuristic(component, budget);
    std::array from{PathCounter(knightsAt(heuristic, kStart), budget),
                    PathCounter(knightsAt(heuristic, kGoal), budget)};
    const auto whites = std::ssize(heuristic.knights(kStart, 0));
    std::vector<std::uint8_t> gains(whites + heuristic.knights(kStart, 1).size());
    std::vector<int> next;
    while (from[kStart].depth() + from[kGoal].depth() < moves && budget.spend()) {
        const int end = from[kStart].layerSize() <= from[kGoal].layerSize() ? kStart : kGoal;
        from[end].advance([&](int /*place*/, PathCounter::Key key) {
            const int bound = heuristic.towards(1 - end, 0).assess(key.data(), gains.data(), budget) +
                              heuristic.towards(1 - end, 1).assess(key.data() + whites, gains.data() + whites, budget);
            const bool mayLose = from[end].depth() + bound + 2 <= moves;
            for (int knight = 0; knight < std::ssize(key) && budget.spend(key.size()); ++knight) {
                for (unsigned ways = mayLose ? ~0U : gains[knight]; const int to : component.arcs(key[knight])) {
                    if ((ways & 1) != 0 && std::ranges::find(key, to) == key.end()) {
                        next.assign(key.begin(), key.end());
                        next.erase(next.begin() + knight);
                        const auto first = next.begin() + (knight < whites ? 0 : whites);
                        const auto last = knight < whites ? next.begin() + whites - 1 : next.end();
                        next.insert(std::lower_bound(first, last, to), to);
                        from[end].reach(next);
                    }
                    ways >>= 1;
                }
                budget.hold(heuristic.bytes() + from[kStart].bytes() + from[kGoal].bytes());
            }
        });
    }
    return from[kStart].meet(from[kGoal]);
}

} // namespace

std::optional<PlanCount> countPlans(const Puzzle& puzzle, const Solution& best, Budget& budget) {
    const std::vector<Component> components = unfinishedComponents(puzzle.board, goalOf(puzzle), budget);
    std::vector<std::vector<Square>> knights;
    std::size_t bytes = 0;
    for (const Component& component : components) {
        bytes += component.bytes();
        knights.emplace_back();
        for (int vertex = 0; vertex < std::ssize(component.start); ++vertex) {
            if (component.start[vertex] != Item::Empty) {
                knights.back().push_back(component.squares[vertex]);
            }
        }
    }
    const Budget::Reservation graphs(budget, bytes);
    const auto countPart = [&](std::size_t part, int moves) { return countRoutes(components[part], moves, budget); };
    const auto plans = countInterleaved({knights.begin(), knights.end()}, best.moves, countPart, budget);
    return plans ? std::optional(PlanCount{.plans = *plans}) : std::nullopt;
}

} // namespace chessplan::swapping
