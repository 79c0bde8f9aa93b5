#include "core/puzzles/tour/propagator.hpp"

#include "core/puzzles/tour/bottlenecks.hpp"
#include "core/puzzles/tour/proofs.hpp"
#include "core/puzzles/tour/steps.hpp"

#include <cassert>
#include <numeric>

namespace chessplan::tour {
namespace {

/// Later rounds find little, and each is a pass over the whole graph.
constexpr int kMostRounds = 12;

/// Hall's argument in terms of squares alone, if it holds for these vertices.
Proof explainShortage(const TourGraph& graph, std::vector<int> group, Budget& budget) {
    std::erase_if(group, [&](int vertex) { return graph.isDummy(vertex); });
    std::vector<std::uint8_t> offers(graph.squareCount());
    int offered = 0;
    int freeEnds = 0;
    int ends = 0;
    for (const int vertex : group) {
        if (!budget.spend(graph.stepCount())) {
            return {};
        }
        ends += graph.hasDummies() && vertex == graph.start() ? 1 : 0;
        freeEnds += graph.mayEndOn(vertex) ? 1 : 0;
        for (const Arc arc : graph.arcs(vertex)) {
            if (!graph.isDummy(arc.to) && offers[arc.to] < (graph.hasDummies() && arc.to == graph.start() ? 1 : 2)) {
                ++offers[arc.to];
                ++offered;
            }
        }
    }
    // Two dummies put the two ends on different colours.
    ends += std::min(freeEnds, !graph.start() && graph.size() == graph.squareCount() + 1 ? 2 : 1);
    const std::int64_t needed = 2 * std::ssize(group) - ends;
    return needed > offered ? HallViolator{needed, offered, ends, graph.squaresOf(group)} : Proof();
}

} // namespace

Propagator::Propagator(const TourGraph& graph)
    : graph_(graph), factor_(graph), liveCounts_(graph.size()), fixedCounts_(graph.size()), farEnds_(graph.size()) {
    std::iota(farEnds_.begin(), farEnds_.end(), 0);
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        liveCounts_[vertex] = graph.degree(vertex);
        if (liveCounts_[vertex] <= 2) {
            pending_.push_back(vertex);
        }
    }
    for (const auto& [vertex, arc] : graph.givenEdges()) {
        fix(vertex, arc);
    }
}

void Propagator::contradict(Message conflict, std::span<const int> vertices) {
    if (!contradiction_) {
        contradiction_ = PropagationConflict{std::move(conflict), settledCount_, graph_.hasDummies(),
                                             hasUsedFactorRule_, graph_.squaresOf(vertices)};
    }
}

void Propagator::forbid(int from, Arc arc) {
    assert(factor_.states[arc.edge] == EdgeState::Free);
    factor_.states[arc.edge] = EdgeState::Forbidden;
    settledCount_ += graph_.isDummy(from) || graph_.isDummy(arc.to) ? 0 : 1;
    for (const int vertex : {from, arc.to}) {
        if (--liveCounts_[vertex] <= 2) {
            pending_.push_back(vertex);
        }
    }
}

void Propagator::fix(int from, Arc arc) {
    assert(factor_.states[arc.edge] == EdgeState::Free);
    for (const int vertex : {from, arc.to}) {
        if (fixedCounts_[vertex] == 2) {
            contradict(graph_.isDummy(vertex)
                           ? "the tour would need one end too many, on the marked square"
                           : Message("{} is forced to take a link too many", nameOf(graph_.squares[vertex])),
                       std::array{from, arc.to});
            return;
        }
    }
    const int oneEnd = farEnds_[from];
    const int otherEnd = farEnds_[arc.to];
    // An edge that would close a cycle early was forbidden when its chain formed.
    assert(oneEnd != arc.to || fixedCount_ + 1 == graph_.size());
    factor_.states[arc.edge] = EdgeState::Fixed;
    ++fixedCount_;
    settledCount_ += graph_.isDummy(from) || graph_.isDummy(arc.to) ? 0 : 1;
    farEnds_[oneEnd] = otherEnd;
    farEnds_[otherEnd] = oneEnd;
    for (const int vertex : {from, arc.to}) {
        if (++fixedCounts_[vertex] == 2) {
            pending_.push_back(vertex);
        }
    }
    if (fixedCount_ + 1 < graph_.size()) {
        // Dummies come last and have many edges, so look from the other end.
        const auto [near, far] = std::minmax(oneEnd, otherEnd);
        for (const Arc closing : graph_.arcs(near)) {
            if (closing.to == far && factor_.states[closing.edge] == EdgeState::Free) {
                forbid(near, closing);
            }
        }
    }
}

void Propagator::applyLocalRules(Budget& budget) {
    while (!pending_.empty() && !contradiction_ && budget.spend(graph_.stepCount())) {
        const int vertex = pending_.back();
        pending_.pop_back();
        if (liveCounts_[vertex] < 2) {
            contradict(graph_.isDummy(vertex)
                           ? "no square is left for the tour to end on"
                           : Message("{} is left with too few links", nameOf(graph_.squares[vertex])),
                       std::array{vertex});
        }
        for (const Arc arc : graph_.arcs(vertex)) {
            if (factor_.states[arc.edge] != EdgeState::Free || contradiction_) {
                continue;
            }
            if (fixedCounts_[vertex] == 2) {
                forbid(vertex, arc);
            } else if (liveCounts_[vertex] == 2) {
                fix(vertex, arc);
            }
        }
    }
}

/// Fixes the edges that every 2-factor has, and forbids those that none has.
void Propagator::applyFactorRule(Budget& budget) {
    const std::vector<int> components = factor_.strongComponents(budget);
    bool hasSettled = false;
    for (int vertex = 0;
         !components.empty() && vertex < graph_.size() && !contradiction_ && budget.spend(graph_.stepCount());
         ++vertex) {
        for (const Arc arc : graph_.arcs(vertex)) {
            const bool isChosen = factor_.isChosen(arc.edge);
            if (factor_.states[arc.edge] == EdgeState::Free &&
                components[graph_.stateOf(vertex, isChosen)] != components[graph_.stateOf(arc.to, !isChosen)]) {
                hasUsedFactorRule_ = true;
                hasSettled = true;
                isChosen ? fix(vertex, arc) : forbid(vertex, arc);
            }
        }
    }
    if (steps_ && hasSettled) {
        steps_->sumComponents(components);
    }
}

/// Prefers the plain count, on the smaller group, to an account of the rules.
void Propagator::blameStarved(Budget& budget) {
    const std::array groups = factor_.starvedGroups(budget);
    if (steps_) {
        graph_.isBipartite() ? steps_->sumShortage(factor_.states, groups[0])
                             : steps_->sumBlossoms(factor_.states, factor_.signs());
    }
    for (const std::vector<int>& group : groups) {
        if (!contradiction_) {
            contradiction_ = explainShortage(graph_, group, budget);
        }
    }
    if (budget.spend()) {
        contradict("no choice among the links left gives the marked squares all that they need, and the tour its ends",
                   groups[graph_.isBipartite() ? 0 : 1]);
    }
}

Proof Propagator::refute(Budget& budget, Steps* steps) {
    steps_ = steps;
    for (int round = 0; !contradiction_; ++round) {
        if (!factor_.complete(budget)) {
            if (budget.spend()) {
                blameStarved(budget);
            }
            return contradiction_;
        }
        if (round == kMostRounds) {
            break;
        }
        if (round > 0) {
            applyFactorRule(budget);
            if (pending_.empty()) {
                break;
            }
        }
        applyLocalRules(budget);
    }
    // The last use of the 2-factor rule may have forbidden a chosen edge that would have closed a cycle.
    if (!contradiction_ && !factor_.complete(budget) && budget.spend()) {
        blameStarved(budget);
    }
    if (!contradiction_) {
        if (const std::vector<int> sealed = findSealedVertices(graph_, factor_.states, budget); !sealed.empty()) {
            contradict("the marked squares lack a separate way in and way out", sealed);
            if (steps_) {
                steps_->sumSealed(factor_.states, sealed);
            }
        }
    }
    return contradiction_;
}

} // namespace chessplan::tour
