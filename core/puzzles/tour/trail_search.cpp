#include "core/puzzles/tour/trail_search.hpp"

namespace chessplan::tour {

TrailSearch::TrailSearch(const TourGraph& graph, TwoFactor& factor)
    : graph_(graph), factor_(factor), labels_(graph.stateCount()), places_(graph.size()), blossoms_(graph.size()) {
    reached_.reserve(labels_.size());
    listChosenAtDummy();
}

void TrailSearch::listChosenAtDummy() {
    chosenAtDummy_.clear();
    if (graph_.hasDummies()) {
        std::ranges::copy_if(graph_.arcs(graph_.squareCount()), std::back_inserter(chosenAtDummy_),
                             [&](Arc arc) { return factor_.isChosen(arc.edge); });
    }
}

void TrailSearch::reach(int state, Label label) {
    const int vertex = state / 2;
    if (!isReached(state ^ 1)) {
        places_[vertex] = static_cast<int>(reached_.size());
    }
    labels_[state] = label;
    reached_.push_back(state);
    // The trail's first edge counts for the root.
    if (state % 2 == 1 && factor_.degree(vertex) + (vertex == reached_.front() / 2 ? 1 : 0) < 2) {
        goal_ = state;
    }
}

/// Climbs from both ends of the edge to where their trails meet.
void TrailSearch::contract(Label bridge) {
    int lower = blossoms_.find(bridge.back / 2);
    int upper = blossoms_.find(bridge.from / 2);
    if (lower == upper || labels_[firstStateOf(lower)].edge == bridge.edge ||
        labels_[firstStateOf(upper)].edge == bridge.edge) {
        return;
    }
    while (true) {
        if (places_[lower] < places_[upper]) {
            std::swap(lower, upper);
            std::swap(bridge.from, bridge.back);
        }
        const int first = firstStateOf(lower);
        if (!isReached(first ^ 1)) {
            reach(first ^ 1, bridge);
        }
        if (lower == upper) {
            return;
        }
        blossoms_.join(labels_[first].from / 2, lower);
        lower = blossoms_.find(lower);
    }
}

void TrailSearch::scan(int state, std::span<const Arc> arcs) {
    const bool takesChosen = state % 2 == 1;
    for (const Arc arc : arcs) {
        if (goal_ != kNone || !factor_.isFree(arc.edge, takesChosen)) {
            continue;
        }
        if (const int opposite = graph_.stateOf(arc.to, takesChosen); isReached(opposite)) {
            contract({opposite, arc.edge, state});
        } else if (!isReached(opposite ^ 1)) {
            reach(opposite ^ 1, {state, arc.edge});
        }
    }
}

void TrailSearch::flipTrail() {
    bool meetsDummy = false;
    for (std::vector<std::pair<int, int>> stretches{{reached_.front(), goal_}}; !stretches.empty();) {
        const auto [first, last] = stretches.back();
        stretches.pop_back();
        for (int state = last; state != first; state = labels_[state].from) {
            const auto [from, edge, back] = labels_[state];
            const Arc arc{(back == kNone ? state : back) / 2, edge};
            factor_.flip(from / 2, arc);
            meetsDummy = meetsDummy || graph_.isDummy(from / 2) || graph_.isDummy(arc.to);
            if (back != kNone) {
                stretches.emplace_back(state ^ 1, back);
            }
        }
    }
    if (meetsDummy) {
        listChosenAtDummy();
    }
}

bool TrailSearch::augment(int root, Budget& budget) {
    for (const int state : reached_) {
        labels_[state] = {};
        blossoms_.isolate(state / 2);
    }
    reached_.clear();
    goal_ = kNone;
    reach(2 * root, {.from = 2 * root});
    // The dummy's unchosen edges lead everywhere, so they wait until there is no other way.
    const int waiting = 2 * graph_.squareCount();
    bool isWaiting = false;
    for (std::size_t next = 0; goal_ == kNone && (next < reached_.size() || isWaiting);) {
        const bool isLast = next == reached_.size();
        const int state = isLast ? waiting : reached_[next++];
        if (state == waiting) {
            isWaiting = !isLast;
            if (isWaiting) {
                continue;
            }
        }
        const std::span<const Arc> arcs = state == waiting + 1 ? chosenAtDummy_ : graph_.arcs(state / 2);
        if (!budget.spend(arcs.size() + 1)) {
            return false;
        }
        scan(state, arcs);
    }
    if (goal_ != kNone) {
        flipTrail();
    }
    return goal_ != kNone;
}

std::vector<std::pair<int, int>> TrailSearch::signs() const {
    std::vector<std::pair<int, int>> signs;
    for (const int state : reached_) {
        if (state == firstStateOf(state / 2)) {
            signs.emplace_back(state / 2, isReached(state ^ 1) ? 0 : 1 - 2 * (state % 2));
        }
    }
    return signs;
}

} // namespace chessplan::tour
