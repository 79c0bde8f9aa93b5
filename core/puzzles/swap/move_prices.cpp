#include "core/puzzles/swap/move_prices.hpp"

#include <deque>
#include <utility>

namespace chessplan::swapping {

MovePrices::MovePrices(const Component& component, Item colour, Budget& budget)
    : component_(component), cheapest_{.uses = std::vector<int>(component.arcCount())}, arcsIn_(component.size()) {
    for (int vertex = 0; vertex < component.size(); ++vertex) {
        cheapest_.potentials.push_back(component.squares[vertex].isDark() ? 1 : 0);
        for (const int to : component.arcs(vertex)) {
            reverse_.push_back(component.arcOf(to, vertex));
        }
    }
    const std::vector<int> knights = verticesOf(component.start, colour);
    const std::vector<int> goals = verticesOf(component.goal, colour);
    // Any pairing will do, since a path may undo earlier ones.
    for (std::size_t knight = 0; knight < knights.size() && budget.spend(); ++knight) {
        send(cheapest_, knights[knight], goals[knight], component.size(), budget);
    }
    for (std::size_t knight = 0; knight < knights.size(); ++knight) {
        bound_ += cheapest_.potentials[goals[knight]] - cheapest_.potentials[knights[knight]];
    }
}

int MovePrices::mostUses(Hop hop, int detours, Budget& budget) {
    // The uses so far are taken out of the flow, so that no path undoes them.
    trial_ = cheapest_;
    for (int uses = std::exchange(trial_.uses[component_.arcOf(hop.from, hop.to)], 0);; ++uses) {
        detours -= trial_.potentials[hop.to] < trial_.potentials[hop.from] ? 1 : 0;
        const std::optional<int> wayBack = send(trial_, hop.to, hop.from, detours, budget);
        if (!wayBack) {
            return uses;
        }
        detours -= *wayBack;
    }
}

/// Sends one knight the cheapest way, and gives its reduced cost in detours, unless that is over `most`.
std::optional<int> MovePrices::send(Flow& flow, int from, int to, int most, Budget& budget) {
    constexpr int kUnreached = std::numeric_limits<int>::max();
    costs_.assign(component_.size(), kUnreached);
    costs_[from] = 0;
    budget.spend(component_.size());
    // Going up is free, and so is undoing a move, which went up.
    for (std::deque queue{from}; !queue.empty() && queue.front() != to && costs_[queue.front()] <= most;) {
        const int at = queue.front();
        queue.pop_front();
        budget.spend(4);
        for (int arc = component_.firstArc(at); const int next : component_.arcs(at)) {
            const bool isFree = flow.potentials[next] > flow.potentials[at] || flow.uses[reverse_[arc]] > 0;
            if (const int cost = costs_[at] + (isFree ? 0 : 1); cost < costs_[next]) {
                costs_[next] = cost;
                arcsIn_[next] = reverse_[arc];
                isFree ? queue.push_front(next) : queue.push_back(next);
            }
            ++arc;
        }
    }
    const int cost = costs_[to];
    if (cost > most) {
        return std::nullopt;
    }
    for (int at = to; at != from; at = component_.arcs(at)[arcsIn_[at] - component_.firstArc(at)]) {
        flow.uses[arcsIn_[at]] > 0 ? --flow.uses[arcsIn_[at]] : ++flow.uses[reverse_[arcsIn_[at]]];
    }
    for (int vertex = 0; vertex < component_.size(); ++vertex) {
        flow.potentials[vertex] += 2 * std::min(costs_[vertex], cost);
    }
    return cost;
}

} // namespace chessplan::swapping
