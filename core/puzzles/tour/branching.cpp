#include "core/puzzles/tour/branching.hpp"

#include "core/base/text.hpp"
#include "core/puzzles/tour/merging.hpp"

#include <algorithm>
#include <cassert>
#include <fmt/core.h>
#include <tuple>

namespace chessplan::tour {
namespace {

constexpr std::size_t kCaseBytesPerNode = 32;
constexpr std::uint64_t kCasePatiencePerNode = 100;

} // namespace

Branching::Branching(const LinkGraph& graph, const Deduction& root, std::size_t bytes)
    : graph_(graph), root_(root), deepest_(bytes / (kCaseBytesPerNode * graph.nodeCount())),
      wasTried_(graph.nodeCount()), blame_(graph.nodeCount()) {}

/// A link between two loops. Best is one between squares, then one with most blame, then one from a loop with few
/// exits.
void Branching::pickLink(Case& current, Budget& budget) {
    const std::span<const LinkState> states = current.deduction.states();
    std::vector<int> loopOf(graph_.nodeCount());
    std::vector<int> exitCounts;
    current.deduction.cover().forEachLoop(budget, [&](std::span<const int> loop) {
        for (const int node : loop) {
            loopOf[node] = static_cast<int>(exitCounts.size());
        }
        exitCounts.push_back(0);
    });
    const auto forEachExit = [&](auto visit) {
        for (int node = 0; node < graph_.nodeCount() && budget.spend(kKnightSteps.size()); ++node) {
            for (const Arc arc : graph_.arcs(node)) {
                if (states[arc.link] == LinkState::Free && loopOf[node] != loopOf[arc.to]) {
                    visit(node, arc, graph_.isHub(node) || graph_.isHub(arc.to));
                }
            }
        }
    };
    forEachExit([&](int node, Arc, bool isOfHub) { exitCounts[loopOf[node]] += isOfHub ? 0 : 1; });
    std::optional<std::tuple<bool, int, int>> best;
    forEachExit([&](int node, Arc arc, bool isOfHub) {
        if (const std::tuple rank{isOfHub, -blame_[node] - blame_[arc.to], exitCounts[loopOf[node]]};
            !best || rank < *best) {
            best = rank;
            current.from = node;
            current.arc = arc;
        }
    });
    // Without such a link a loop would be sealed, which refutes the case.
    assert(best || budget.isExhausted());
}

/// Finding::CannotTell here means that the case has to be split, on the link that it now holds.
Finding Branching::examine(Case& current, Budget& budget) {
    if (current.deduction.refute(budget)) {
        return Finding::NoTour;
    }
    if (!budget.spend()) {
        return Finding::Interrupted;
    }
    Merger merger(graph_, current.deduction.cover(), budget);
    if (merger.merge(kCasePatiencePerNode * graph_.nodeCount(), budget)) {
        return Finding::Tour;
    }
    pickLink(current, budget);
    return budget.spend() ? Finding::CannotTell : Finding::Interrupted;
}

Finding Branching::run(Budget& budget) {
    while (cases_.size() < deepest_) {
        const Case* parent = cases_.empty() ? nullptr : &cases_.back();
        Case& current = cases_.emplace_back(parent ? parent->deduction : root_);
        if (parent) {
            current.deduction.assume(parent->from, parent->arc, parent->triedCount == 0);
            wasTried_[parent->from] = true;
            wasTried_[parent->arc.to] = true;
        }
        const Finding finding = examine(current, budget);
        if (finding == Finding::Interrupted) {
            cases_.pop_back();
        }
        if (finding == Finding::Interrupted || finding == Finding::Tour) {
            return finding;
        }
        if (finding == Finding::NoTour) {
            ++refutedCount_;
            if (parent) {
                ++blame_[parent->from];
                ++blame_[parent->arc.to];
            }
            do {
                cases_.pop_back();
            } while (!cases_.empty() && ++cases_.back().triedCount == 2);
            if (cases_.empty()) {
                return Finding::NoTour;
            }
        }
    }
    return Finding::CannotTell;
}

Reason Branching::reason() const {
    std::vector<Square> squares;
    for (int node = 0; node < graph_.squareCount(); ++node) {
        if (wasTried_[node]) {
            squares.push_back(graph_.squareOf(node));
        }
    }
    return {.summary = "Every case ends in a contradiction.",
            .argument = fmt::format("The proof is a search. It tried links at the marked squares both used and unused, "
                                    "which makes {}. In each, the forced moves leave some squares short of links or "
                                    "cut off from the rest.",
                                    counted(refutedCount_, "case")),
            .squares = std::move(squares)};
}

} // namespace chessplan::tour
