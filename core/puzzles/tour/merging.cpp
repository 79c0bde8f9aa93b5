#include "core/puzzles/tour/merging.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace chessplan::tour {
namespace {

/// The work of one operation on the strands.
constexpr std::uint64_t kSplayWork = 16;
/// A search for a cycle stops at this many nodes. Then it goes four times as far; every fourth, 16 times; and so on.
constexpr std::size_t kShortReach = 64;
/// One in this many: turns that a search overlooks, so that it finds new cycles; and flips kept though they add a loop.
constexpr int kOverlookOdds = 8;
constexpr int kSetbackOdds = 32;
/// A long cycle is a rare chance, and the loops that it splits off on its way are mostly easy to merge again.
constexpr int kTurnsPerSetback = 16;

} // namespace

Merger::Merger(const LinkGraph& graph, Cover& cover, Budget& budget)
    : graph_(graph), cover_(cover), strands_(graph.nodeCount()), isWatched_(graph.nodeCount()),
      isReached_(graph.nodeCount()) {
    cover.forEachLoop(budget, [&](std::span<const int> loop) {
        strands_.addLoop(loop);
        watch(loop.front());
    });
}

void Merger::watch(int node) {
    if (!isWatched_[node]) {
        isWatched_[node] = true;
        watched_.push_back(node);
    }
}

/// A turn at a random node of the member's loop, by a link that the cover does not have. Best is one to another loop.
std::optional<Merger::Turn> Merger::pickExit(int member) {
    const int node = strands_.nodeAt(member, random_.below(strands_.sizeOfStrand(member)));
    const std::span<const Arc> arcs = graph_.arcs(node);
    const std::size_t offset = random_.below(static_cast<int>(arcs.size()));
    std::optional<Turn> inward;
    for (std::size_t tried = 0; tried < std::min(arcs.size(), kKnightSteps.size() + 1); ++tried) {
        const Arc arc = arcs[(offset + tried) % arcs.size()];
        const Turn turn = graph_.isDark(node) ? Turn{node, arc} : Turn{arc.to, {node, arc.link}};
        if (cover_.isTurn(turn.from, turn.arc)) {
            if (!strands_.areTogether(node, arc.to)) {
                return turn;
            }
            inward = turn;
        }
    }
    return random_.below(kOverlookOdds) == 0 ? inward : std::nullopt;
}

bool Merger::findCycle(Turn first, std::size_t reach, Budget& budget) {
    frontier_.assign(1, {first, -1});
    isReached_[first.arc.to] = true;
    cycle_.clear();
    for (int next = 0; next < std::ssize(frontier_) && frontier_.size() < reach && cycle_.empty(); ++next) {
        const int node = frontier_[next].first.arc.to;
        const std::span<const Arc> arcs = graph_.arcs(node);
        // A hub leads everywhere; a sample of its links keeps the search short.
        const std::size_t count = std::min(arcs.size(), reach);
        if (!budget.spend(count)) {
            break;
        }
        std::size_t place = random_.below(static_cast<int>(arcs.size()));
        for (std::size_t tried = 0; tried < count && cycle_.empty(); ++tried) {
            place = place + 1 == arcs.size() ? 0 : place + 1;
            const Arc arc = arcs[place];
            if (isReached_[arc.to] || !cover_.isTurn(node, arc)) {
                continue;
            }
            if (frontier_.size() < kShortReach && random_.below(kOverlookOdds) == 0) {
                continue;
            }
            isReached_[arc.to] = true;
            frontier_.emplace_back(Turn{node, arc}, next);
            if (arc.to == first.from) {
                for (int step = static_cast<int>(frontier_.size()) - 1; step >= 0; step = frontier_[step].second) {
                    cycle_.push_back(frontier_[step].first);
                }
            }
        }
    }
    for (const auto& [turn, before] : frontier_) {
        isReached_[turn.arc.to] = false;
    }
    return !cycle_.empty();
}

void Merger::flipCycle() {
    for (const auto& [from, arc] : cycle_) {
        if (cover_.isChosen(arc.link)) {
            strands_.cut(from, arc.to);
        }
    }
    for (const auto& [from, arc] : cycle_) {
        cover_.flip(from, arc);
        if (cover_.isChosen(arc.link)) {
            strands_.join(from, arc.to);
        }
    }
}

void Merger::tryToMerge(int member, Budget& budget) {
    const std::optional<Turn> exit = pickExit(member);
    if (!exit) {
        return;
    }
    if (!findCycle(*exit, kShortReach, budget)) {
        const int doublings = std::min(std::countr_zero(++misses_), 20) / 2 * 2;
        if (!findCycle(*exit, 4 * kShortReach << doublings, budget)) {
            return;
        }
    }
    const int before = strands_.loopCount();
    flipCycle();
    budget.spend(2 * kSplayWork * cycle_.size());
    const int added = strands_.loopCount() - before;
    const int tolerated =
        static_cast<int>(cycle_.size()) / kTurnsPerSetback + (random_.below(kSetbackOdds) == 0 ? 1 : 0);
    if (added > tolerated) {
        flipCycle();
        return;
    }
    for (const Turn& turn : cycle_) {
        if (graph_.isDark(turn.from)) {
            watch(turn.from);
        }
    }
}

bool Merger::merge(std::uint64_t patience, Budget& budget) {
    int fewest = strands_.loopCount();
    std::uint64_t lastGain = budget.spent();
    while (budget.spend(4 * kSplayWork) && strands_.loopCount() > 1 && budget.spent() - lastGain < patience) {
        const int member = watched_.front();
        watched_.pop_front();
        isWatched_[member] = false;
        if (!isInMainLoop(member)) {
            watch(member);
            tryToMerge(member, budget);
        }
        if (strands_.loopCount() < fewest) {
            fewest = strands_.loopCount();
            lastGain = budget.spent();
        }
    }
    return budget.spend() && strands_.loopCount() == 1;
}

std::vector<int> Merger::strays(Budget& budget) {
    std::vector<int> nodes;
    for (const int node : watched_) {
        if (budget.spend(kSplayWork) && !isInMainLoop(node)) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

} // namespace chessplan::tour
