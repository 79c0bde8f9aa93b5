#include "core/puzzles/tour/deduction.hpp"

#include "core/base/text.hpp"
#include "core/puzzles/tour/bottlenecks.hpp"

#include <algorithm>
#include <cassert>
#include <fmt/core.h>
#include <numeric>

namespace chessplan::tour {
namespace {

/// Later rounds find little, and each is a pass over the whole graph.
constexpr int kMostRounds = 12;

/// Hall's argument in terms of squares alone, if it holds for these nodes of one colour.
std::optional<Reason> explainShortage(const LinkGraph& graph, std::vector<int> group, Budget& budget) {
    std::erase_if(group, [&](int node) { return graph.isHub(node); });
    std::vector<std::uint8_t> offers(graph.squareCount());
    int offered = 0;
    int freeEnds = 0;
    int ends = 0;
    for (const int node : group) {
        if (!budget.spend(kKnightSteps.size())) {
            return std::nullopt;
        }
        ends += graph.hasHubs() && node == graph.start() ? 1 : 0;
        freeEnds += graph.mayEndOn(node) ? 1 : 0;
        for (const Arc arc : graph.arcs(node)) {
            if (!graph.isHub(arc.to) && offers[arc.to] < (graph.hasHubs() && arc.to == graph.start() ? 1 : 2)) {
                ++offers[arc.to];
                ++offered;
            }
        }
    }
    ends += std::min(freeEnds, !graph.start() && graph.squareCount() % 2 == 1 ? 2 : 1);
    const std::int64_t needed = 2 * std::ssize(group) - ends;
    if (needed <= offered) {
        return std::nullopt;
    }
    const std::string allowance = ends == 0 ? "" : fmt::format(", allowing for {} of the tour", counted(ends, "end"));
    return Reason{.summary = "Some squares have too few neighbours to share.",
                  .argument = fmt::format(
                      "A tour links each square to two others, or to one at an open end. The {} marked, {} "
                      "among them, would need {} in all{}. Their neighbours, which have the same limit, "
                      "can give them only {}.",
                      counted(std::ssize(group), fmt::format("{} square", colourName(graph.isDark(group[0])))),
                      nameOf(graph.squareOf(group[0])), counted(needed, "link"), allowance, grouped(offered)),
                  .squares = graph.squaresOf(group)};
}

} // namespace

Deduction::Deduction(const LinkGraph& graph)
    : graph_(graph), states_(graph.linkLimit(), LinkState::Free), cover_(graph, states_),
      liveCounts_(graph.nodeCount()), fixedCounts_(graph.nodeCount()), farEnds_(graph.nodeCount()) {
    std::iota(farEnds_.begin(), farEnds_.end(), 0);
    for (int node = 0; node < graph.nodeCount(); ++node) {
        liveCounts_[node] = static_cast<int>(graph.arcs(node).size());
        if (liveCounts_[node] <= 2) {
            pending_.push_back(node);
        }
    }
    for (const auto& [node, arc] : graph.givenLinks()) {
        fix(node, arc);
    }
}

Deduction::Deduction(const Deduction& other)
    : graph_(other.graph_), states_(other.states_), cover_(other.cover_, states_), liveCounts_(other.liveCounts_),
      fixedCounts_(other.fixedCounts_), farEnds_(other.farEnds_), pending_(other.pending_),
      fixedCount_(other.fixedCount_), settledCount_(other.settledCount_), hasUsedCover_(other.hasUsedCover_),
      contradiction_(other.contradiction_) {}

void Deduction::contradict(std::string_view finding, std::span<const int> nodes) {
    if (contradiction_) {
        return;
    }
    const std::string_view coverRule =
        hasUsedCover_ ? " A link is also settled when the other choice would leave some square short of links." : "";
    const std::string_view endRule =
        graph_.hasHubs() ? " An end of the tour, on a square where one can be, stands in for a link." : "";
    contradiction_ = Reason{
        .summary = "The forced moves lead to a contradiction.",
        .argument = fmt::format("A square with no link to spare must use those it has, a square with all the links it "
                                "needs takes no more, and no link may complete the route early.{}{} These rules settle "
                                "{}, and then {}.",
                                endRule, coverRule, counted(settledCount_, "link"), finding),
        .squares = graph_.squaresOf(nodes)};
}

void Deduction::strike(int from, Arc arc) {
    assert(states_[arc.link] == LinkState::Free);
    states_[arc.link] = LinkState::Struck;
    settledCount_ += graph_.isHub(from) || graph_.isHub(arc.to) ? 0 : 1;
    for (const int node : {from, arc.to}) {
        if (--liveCounts_[node] <= 2) {
            pending_.push_back(node);
        }
    }
}

void Deduction::fix(int from, Arc arc) {
    assert(states_[arc.link] == LinkState::Free);
    for (const int node : {from, arc.to}) {
        if (fixedCounts_[node] == 2) {
            contradict(graph_.isHub(node) ? "the tour would need one end too many, on the marked square"
                                          : nameOf(graph_.squareOf(node)) + " is forced to take a link too many",
                       std::array{from, arc.to});
            return;
        }
    }
    const int oneEnd = farEnds_[from];
    const int otherEnd = farEnds_[arc.to];
    // A link that would close a loop early was struck when its chain formed.
    assert(oneEnd != arc.to || fixedCount_ + 1 == graph_.nodeCount());
    states_[arc.link] = LinkState::Fixed;
    ++fixedCount_;
    settledCount_ += graph_.isHub(from) || graph_.isHub(arc.to) ? 0 : 1;
    farEnds_[oneEnd] = otherEnd;
    farEnds_[otherEnd] = oneEnd;
    for (const int node : {from, arc.to}) {
        if (++fixedCounts_[node] == 2) {
            pending_.push_back(node);
        }
    }
    if (fixedCount_ + 1 < graph_.nodeCount()) {
        // Hubs come last and have many links, so look from the other end.
        const auto [near, far] = std::minmax(oneEnd, otherEnd);
        for (const Arc closing : graph_.arcs(near)) {
            if (closing.to == far && states_[closing.link] == LinkState::Free) {
                strike(near, closing);
            }
        }
    }
}

void Deduction::applyLocalRules(Budget& budget) {
    while (!pending_.empty() && !contradiction_ && budget.spend(kKnightSteps.size())) {
        const int node = pending_.back();
        pending_.pop_back();
        if (liveCounts_[node] < 2) {
            contradict(graph_.isHub(node) ? "no square is left for the tour to end on"
                                          : nameOf(graph_.squareOf(node)) + " is left with too few links",
                       std::array{node});
        }
        for (const Arc arc : graph_.arcs(node)) {
            if (states_[arc.link] != LinkState::Free || contradiction_) {
                continue;
            }
            if (fixedCounts_[node] == 2) {
                strike(node, arc);
            } else if (liveCounts_[node] == 2) {
                fix(node, arc);
            }
        }
    }
}

/// Fixes the links that every cover has, and strikes those that none has.
void Deduction::applyCoverRule(Budget& budget) {
    const std::vector<int> parts = cover_.flexibleParts(budget);
    for (int node = 0; node < std::ssize(parts) && !contradiction_ && budget.spend(kKnightSteps.size()); ++node) {
        for (const Arc arc : graph_.arcs(node)) {
            if (states_[arc.link] == LinkState::Free && parts[node] != parts[arc.to]) {
                hasUsedCover_ = true;
                cover_.isChosen(arc.link) ? fix(node, arc) : strike(node, arc);
            }
        }
    }
}

/// Prefers the plain count, on the smaller group, to an account of the rules.
void Deduction::blameStarved(Budget& budget) {
    std::array groups{cover_.starvedNodes(true, budget), cover_.starvedNodes(false, budget)};
    if (groups[1].size() < groups[0].size()) {
        std::swap(groups[0], groups[1]);
    }
    for (const std::vector<int>& group : groups) {
        if (!contradiction_) {
            contradiction_ = explainShortage(graph_, group, budget);
        }
    }
    if (budget.spend()) {
        contradict("no choice among the links left gives the marked squares all that they need, and the tour its ends",
                   groups[0]);
    }
}

std::optional<Reason> Deduction::refute(Budget& budget) {
    for (int round = 0; !contradiction_; ++round) {
        if (!cover_.complete(budget)) {
            if (budget.spend()) {
                blameStarved(budget);
            }
            return contradiction_;
        }
        if (round == kMostRounds) {
            break;
        }
        if (round > 0) {
            applyCoverRule(budget);
            if (pending_.empty()) {
                break;
            }
        }
        applyLocalRules(budget);
    }
    // The last use of the cover rule may have struck a chosen link that would have closed a loop.
    if (!contradiction_ && !cover_.complete(budget) && budget.spend()) {
        blameStarved(budget);
    }
    if (!contradiction_) {
        if (const std::vector<int> sealed = findSealedNodes(graph_, states_, budget); !sealed.empty()) {
            contradict("the marked squares lack a separate way in and way out", sealed);
        }
    }
    return contradiction_;
}

} // namespace chessplan::tour
