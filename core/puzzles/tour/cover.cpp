#include "core/puzzles/tour/cover.hpp"

#include <algorithm>
#include <cassert>

namespace chessplan::tour {

Cover::Cover(const LinkGraph& graph, std::span<const LinkState> states)
    : graph_(graph), states_(states), isChosen_(graph.linkLimit()), degrees_(graph.nodeCount()) {}

void Cover::flip(int from, Arc arc) {
    isChosen_[arc.link] ^= 1;
    const int change = isChosen(arc.link) ? 1 : -1;
    degrees_[from] += change;
    degrees_[arc.to] += change;
}

/// Also takes, greedily, whatever links two nodes both lack.
void Cover::obeyStates(Budget& budget) {
    for (int node = 0; node < graph_.nodeCount() && budget.spend(graph_.arcs(node).size()); ++node) {
        for (const Arc arc : graph_.arcs(node)) {
            const LinkState state = states_[arc.link];
            if (state == LinkState::Free ? !isChosen(arc.link) && degrees_[node] < 2 && degrees_[arc.to] < 2
                                         : isChosen(arc.link) != (state == LinkState::Fixed)) {
                flip(node, arc);
            }
        }
    }
}

/// A node's height is the number of turns to where flow is wanted, or the number of nodes when there is no way.
void Cover::measureHeights(std::vector<int>& heights, Budget& budget) const {
    const int count = graph_.nodeCount();
    heights.assign(count, count);
    std::vector<int> queue;
    queue.reserve(count);
    for (int node = 0; node < count; ++node) {
        if (excess(node) < 0) {
            heights[node] = 0;
            queue.push_back(node);
        }
    }
    for (std::size_t next = 0; next < queue.size() && budget.spend(kKnightSteps.size()); ++next) {
        const int node = queue[next];
        for (const Arc arc : graph_.arcs(node)) {
            if (heights[arc.to] == count && isTurnBack(node, arc)) {
                heights[arc.to] = heights[node] + 1;
                queue.push_back(arc.to);
            }
        }
    }
}

/// Push-relabel, first in first out, for about as long as measuring the heights afresh takes.
void Cover::pushExcess(std::vector<int>& heights, std::vector<int> active, Budget& budget) {
    const int count = graph_.nodeCount();
    const std::uint64_t end = budget.spent() + kKnightSteps.size() * count;
    for (std::size_t next = 0; next < active.size() && budget.spent() < end; ++next) {
        const int node = active[next];
        while (excess(node) > 0 && heights[node] < count) {
            if (!budget.spend(graph_.arcs(node).size() + 1)) {
                return;
            }
            Arc lowest;
            int lowestHeight = count;
            for (const Arc arc : graph_.arcs(node)) {
                if (heights[arc.to] < lowestHeight && isTurn(node, arc)) {
                    lowest = arc;
                    lowestHeight = heights[arc.to];
                }
            }
            heights[node] = std::min(lowestHeight + 1, count);
            if (lowestHeight < count) {
                flip(node, lowest);
                if (excess(lowest.to) == 1) {
                    active.push_back(lowest.to);
                }
            }
        }
    }
}

void Cover::dropSurplus(Budget& budget) {
    for (int node = 0; node < graph_.nodeCount() && budget.spend(); ++node) {
        for (const Arc arc : graph_.arcs(node)) {
            if (degrees_[node] > 2 && isChosen(arc.link) && states_[arc.link] == LinkState::Free) {
                flip(node, arc);
            }
        }
    }
}

bool Cover::complete(Budget& budget) {
    const int count = graph_.nodeCount();
    obeyStates(budget);
    std::vector<int> heights;
    while (budget.spend()) {
        if (std::ranges::all_of(degrees_, [](int degree) { return degree == 2; })) {
            return true;
        }
        measureHeights(heights, budget);
        std::vector<int> active;
        for (int node = 0; node < count; ++node) {
            if (excess(node) > 0 && heights[node] < count) {
                active.push_back(node);
            }
        }
        if (active.empty()) {
            dropSurplus(budget);
            break;
        }
        pushExcess(heights, std::move(active), budget);
    }
    return false;
}

std::vector<int> Cover::starvedNodes(bool dark, Budget& budget) const {
    std::vector<int> reached;
    std::vector<bool> isReached(graph_.nodeCount());
    for (int node = 0; node < graph_.nodeCount() && reached.empty(); ++node) {
        if (graph_.isDark(node) == dark && degrees_[node] < 2) {
            reached.push_back(node);
            isReached[node] = true;
        }
    }
    for (std::size_t next = 0; next < reached.size() && budget.spend(kKnightSteps.size()); ++next) {
        const int node = reached[next];
        for (const Arc arc : graph_.arcs(node)) {
            if (!isReached[arc.to] && (dark ? isTurn(node, arc) : isTurnBack(node, arc))) {
                isReached[arc.to] = true;
                reached.push_back(arc.to);
            }
        }
    }
    std::erase_if(reached, [&](int node) { return graph_.isDark(node) != dark; });
    return reached;
}

void Cover::forEachLoop(Budget& budget, const std::function<void(std::span<const int>)>& visit) const {
    std::vector<bool> isSeen(graph_.nodeCount());
    std::vector<int> loop;
    for (int first = 0; first < graph_.nodeCount(); ++first) {
        loop.clear();
        for (int node = first; !isSeen[node];) {
            if (!budget.spend(kKnightSteps.size())) {
                return;
            }
            isSeen[node] = true;
            loop.push_back(node);
            const std::span<const Arc> arcs = graph_.arcs(node);
            const auto next =
                std::ranges::find_if(arcs, [&](Arc arc) { return isChosen(arc.link) && !isSeen[arc.to]; });
            node = next == arcs.end() ? first : next->to;
        }
        if (!loop.empty()) {
            visit(loop);
        }
    }
}

/// The strongly connected components of the turns, by Tarjan's method.
std::vector<int> Cover::flexibleParts(Budget& budget) const {
    assert(std::ranges::all_of(degrees_, [](int degree) { return degree == 2; }));
    struct Frame {
        int node = 0;
        int nextArc = 0;
        int place = 0;
    };
    const int count = graph_.nodeCount();
    // -1 before a node is seen; then the earliest place in `waiting` that it reaches; in the end, count + its part.
    std::vector<int> marks(count, -1);
    std::vector<int> waiting;
    std::vector<Frame> stack;
    waiting.reserve(count);
    stack.reserve(count);
    const auto enter = [&](int node) {
        marks[node] = static_cast<int>(waiting.size());
        stack.push_back({node, 0, marks[node]});
        waiting.push_back(node);
    };
    for (int root = 0; root < count; ++root) {
        if (marks[root] < 0) {
            enter(root);
        }
        while (!stack.empty()) {
            if (!budget.spend()) {
                return {};
            }
            Frame& top = stack.back();
            if (top.nextArc == std::ssize(graph_.arcs(top.node))) {
                if (marks[top.node] == top.place) {
                    for (const int member : std::span(waiting).subspan(top.place)) {
                        marks[member] = count + top.node;
                    }
                    waiting.resize(top.place);
                }
                stack.pop_back();
            } else if (const Arc arc = graph_.arcs(top.node)[top.nextArc]; !isTurn(top.node, arc)) {
                ++top.nextArc;
            } else if (marks[arc.to] < 0) {
                enter(arc.to);
            } else {
                marks[top.node] = std::min(marks[top.node], marks[arc.to]);
                ++top.nextArc;
            }
        }
    }
    return marks;
}

} // namespace chessplan::tour
