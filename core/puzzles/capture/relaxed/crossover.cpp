#include "core/puzzles/capture/relaxed/crossover.hpp"

#include "core/graph/disjoint_sets.hpp"

#include <utility>

namespace chessplan::capture {
namespace {

/// A node's neighbours on its route, of which the last is the sink. A piece's first is itself.
struct Links {
    std::array<int, 2> nodes{};
    int layer = 0;
    /// Of both its edges. Each edge thus counts twice.
    std::int64_t cost = 0;
};

std::vector<Links> linksOf(const Problem& problem, const Routes& routes) {
    std::vector<Links> links(problem.nodeCount());
    for (int piece = 0; piece < problem.pieceCount(); ++piece) {
        const auto [layer, idleCost] = problem.pieces[piece];
        int from = problem.pawnCount + piece;
        links[from] = {{from, problem.sink()}, layer, routes[piece].empty() ? 2 * idleCost : 0};
        for (const int pawn : routes[piece]) {
            links[pawn] = {{from, problem.sink()}, layer, problem.moves(layer, from, pawn)};
            links[from].nodes[1] = pawn;
            links[from].cost += links[pawn].cost;
            from = pawn;
        }
    }
    return links;
}

/// Says whether the links make routes.
bool trace(const Problem& problem, const std::vector<Links>& links, Routes& routes) {
    std::size_t captured = 0;
    for (int piece = 0; piece < problem.pieceCount(); ++piece) {
        routes[piece].clear();
        for (int from = problem.pawnCount + piece, node = links[from].nodes[1]; node != problem.sink();) {
            if (node >= problem.pawnCount) {
                return false;
            }
            routes[piece].push_back(node);
            from = std::exchange(node, links[node].nodes[0] + links[node].nodes[1] - from);
        }
        captured += routes[piece].size();
    }
    return std::cmp_equal(captured, problem.pawnCount);
}

struct Patch {
    std::vector<int> nodes;
    std::int64_t extraCost = 0;
    bool isTaken = false;
};

std::vector<Patch> patchesOf(const Problem& problem, const std::vector<Links>& base, const std::vector<Links>& donor) {
    DisjointSets sets(problem.nodeCount());
    std::vector<int> differing;
    for (int node = 0; node < problem.nodeCount(); ++node) {
        bool differs = false;
        for (const auto& [one, other] : {std::pair(&base[node], &donor[node]), {&donor[node], &base[node]}}) {
            for (const int next : one->nodes) {
                if (one->layer != other->layer || (next != other->nodes[0] && next != other->nodes[1])) {
                    differs = true;
                    sets.join(node, next == problem.sink() ? node : next);
                }
            }
        }
        if (differs) {
            differing.push_back(node);
        }
    }
    std::vector<Patch> patches;
    std::vector<int> numbers(problem.nodeCount(), -1);
    for (const int node : differing) {
        int& number = numbers[sets.find(node)];
        number = number < 0 ? static_cast<int>(patches.size()) : number;
        Patch& patch = number < std::ssize(patches) ? patches[number] : patches.emplace_back();
        patch.nodes.push_back(node);
        patch.extraCost += donor[node].cost - base[node].cost;
    }
    std::ranges::stable_sort(patches, {}, &Patch::extraCost);
    return patches;
}

} // namespace

Routes crossOver(const Problem& problem, const Routes& base, const Routes& donor, Budget& budget) {
    std::vector<Links> links = linksOf(problem, base);
    std::vector<Links> offered = linksOf(problem, donor);
    std::vector<Patch> patches = patchesOf(problem, links, offered);
    const auto toggle = [&](Patch& patch) {
        std::ranges::for_each(patch.nodes, [&](int node) { std::swap(links[node], offered[node]); });
        patch.isTaken = !patch.isTaken;
    };
    Routes routes(problem.pieceCount());
    const auto fits = [&] { return budget.spend(problem.nodeCount()) && trace(problem, links, routes); };
    budget.spend(20 * problem.nodeCount());
    for (Patch& patch : patches) {
        if (patch.extraCost >= 0 || patch.isTaken) {
            continue;
        }
        toggle(patch);
        bool isKept = fits();
        for (auto other = patches.begin(); !isKept && other != patches.end() && patch.extraCost + other->extraCost < 0;
             ++other) {
            if (!other->isTaken) {
                toggle(*other);
                if (isKept = fits(); !isKept) {
                    toggle(*other);
                }
            }
        }
        if (!isKept) {
            toggle(patch);
        }
    }
    trace(problem, links, routes);
    return routes;
}

} // namespace chessplan::capture
