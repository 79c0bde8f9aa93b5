#include "core/puzzles/capture/cuts/teeth.hpp"

#include "core/base/random.hpp"
#include "core/lp/sparse.hpp"

#include <unordered_set>

namespace chessplan::capture {
namespace {

constexpr double kMostToothSlack = 0.42;
constexpr std::size_t kMostSetsInATooth = 8;
constexpr int kMostShrinkings = 20;

void growTeeth(const Problem& problem, const ShrunkGraph& graph, const ToothSink& take, Budget& budget) {
    PackedLists<Entry> around;
    around.reset(std::vector<int>(problem.nodeCount()), 0);
    for (const auto& [low, high, value] : graph.links()) {
        if (high < problem.sink()) {
            around.add(low, {high, value});
            around.add(high, {low, value});
        }
    }
    // By name: the links to the tooth so far, and negative within it.
    std::vector<double> pulls(problem.nodeCount());
    std::vector<int> names;
    std::vector<int> border;
    for (int seed = 0; seed < problem.pawnCount && budget.spend(1 + 8 * border.size()); ++seed) {
        names.clear();
        border.assign(1, seed);
        double slack = 0;
        for (int name = seed; !around[name].empty() && pulls[name] >= 0 && names.size() < kMostSetsInATooth;) {
            names.push_back(name);
            pulls[name] = -kFar;
            if (names.size() > 2 && slack < kMostToothSlack) {
                take(names, slack);
            }
            for (const auto& [other, value] : around[name]) {
                if (pulls[other] == 0) {
                    border.push_back(other);
                }
                pulls[other] += value;
            }
            name = std::ranges::max(border, {}, [&](int other) { return pulls[other]; });
            slack += 1 - pulls[name];
        }
        std::ranges::for_each(border, [&](int name) { pulls[name] = 0; });
    }
}

} // namespace

void findTeeth(const Problem& problem, ShrunkGraph& graph, const ToothSink& take, Budget& budget) {
    std::unordered_set<std::uint64_t> seen;
    const auto takeOnce = [&](std::span<const int> names, double slack) {
        std::uint64_t hash = 0;
        for (const int name : names) {
            hash += Random(name + (std::uint64_t{1} << 32) * graph.sizeOf(name)).next();
        }
        if (seen.insert(hash).second) {
            take(names, slack);
        }
    };
    for (int stage = 0; stage < kMostShrinkings && graph.shrink() && budget.spend(10 * graph.links().size()); ++stage) {
        for (const auto& [low, high, value] : graph.links()) {
            if (1 - value < kMostToothSlack && high < problem.sink() && graph.sizeOf(low) + graph.sizeOf(high) > 2) {
                takeOnce(std::array{low, high}, 1 - value);
            }
        }
    }
    growTeeth(problem, graph, takeOnce, budget);
}

} // namespace chessplan::capture
