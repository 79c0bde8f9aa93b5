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

/// Lists the shortest plans in which some knight's own route differs, by a walk through the layers of the count.
class RouteLister {
public:
    RouteLister(const Component& component, const Heuristic& heuristic, const std::array<PathCounter, 2>& from,
                std::size_t most, Budget& budget)
        : component_(component), from_(from), most_(most), budget_(budget),
          whites_(std::ssize(heuristic.knights(kStart, 0))), knights_(knightsAt(heuristic, kStart)),
          routes_(knights_.size(), -1), seen_(knights_.size()), dead_(knights_.size()) {}

    std::vector<Plan> list() {
        visit();
        return std::move(plans_);
    }

private:
    /// Whether a shortest plan goes on from here.
    bool visit() {
        std::vector<int> key = knights_;
        std::sort(key.begin(), key.begin() + whites_);
        std::sort(key.begin() + whites_, key.end());
        const int made = static_cast<int>(plan_.size());
        const int left = from_[kStart].depth() + from_[kGoal].depth() - made;
        const bool isInLayer =
            left <= from_[kGoal].depth() ? from_[kGoal].depthOf(key) == left : from_[kStart].depthOf(key) == made;
        if (!isInLayer || dead_.find(key) != HashIndex::kAbsent) {
            return false;
        }
        if (const int known = seen_.size(); seen_.intern(routes_) < known) {
            return true;
        }
        if (left == 0) {
            plans_.push_back(plan_);
            return true;
        }
        bool goesOn = false;
        for (std::size_t knight = 0; knight < knights_.size() && budget_.hold(2 * seen_.bytes()); ++knight) {
            const int from = knights_[knight];
            const int route = routes_[knight];
            for (const int to : component_.arcs(from)) {
                if (std::ranges::count(key, to) == 0 && plans_.size() < most_ && budget_.spend(8 * key.size())) {
                    knights_[knight] = to;
                    routes_[knight] = trie_.intern(std::array{route, to});
                    plan_.push_back({component_.squares[from], component_.squares[to]});
                    goesOn = visit() || goesOn;
                    plan_.pop_back();
                }
            }
            knights_[knight] = from;
            routes_[knight] = route;
        }
        if (!goesOn) {
            dead_.intern(key);
        }
        return goesOn;
    }

    const Component& component_;
    const std::array<PathCounter, 2>& from_;
    std::size_t most_;
    Budget& budget_;
    std::ptrdiff_t whites_;
    /// By knight: its vertex, and its route so far as a node of the trie.
    std::vector<int> knights_;
    std::vector<int> routes_;
    KeyTable trie_{2};
    KeyTable seen_;
    KeyTable dead_;
    Plan plan_;
    std::vector<Plan> plans_;
};

/// Also gives up to `mostListed` plans.
mpz_class countRoutes(const Component& component, int moves, std::size_t mostListed, std::vector<Plan>& listed,
                      Budget& budget) {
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
    if (mostListed > 0) {
        listed = concatenations(listed, RouteLister(component, heuristic, from, mostListed, budget).list(), mostListed);
    }
    return from[kStart].meet(from[kGoal]);
}

std::optional<PlanCount> countAndList(const Puzzle& puzzle, const Solution& best, std::size_t mostListed,
                                      std::vector<Plan>& listed, Budget& budget) {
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
    const auto countPart = [&](std::size_t part, int moves) {
        return countRoutes(components[part], moves, mostListed, listed, budget);
    };
    const auto plans = countInterleaved({knights.begin(), knights.end()}, best.moves, countPart, budget);
    return plans ? std::optional(PlanCount{.plans = *plans}) : std::nullopt;
}

} // namespace

std::optional<PlanCount> countPlans(const Puzzle& puzzle, const Solution& best, Budget& budget) {
    std::vector<Plan> none;
    return countAndList(puzzle, best, 0, none, budget);
}

PlanList listPlans(const Puzzle& puzzle, const Solution& best, std::size_t most, Budget& budget) {
    // The walk goes as deep into the stack as the plan is long.
    constexpr std::size_t kLongestListed = 2000;
    if (best.moves.size() > kLongestListed) {
        return {};
    }
    std::vector<Plan> plans(1);
    const bool isWhole = countAndList(puzzle, best, most, plans, budget) && plans.size() < most;
    std::erase_if(plans, [&](const Plan& plan) { return plan.size() < best.moves.size(); });
    return PlanList::of(std::move(plans), isWhole);
}

} // namespace chessplan::swapping
