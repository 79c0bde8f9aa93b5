#include "core/puzzles/tour/branching.hpp"

#include "core/puzzles/tour/cycle_patcher.hpp"
#include "core/puzzles/tour/proofs.hpp"

#include <cassert>
#include <tuple>

namespace chessplan::tour {
namespace {

/// And a byte for each step of the piece.
constexpr std::size_t kCaseBytesPerVertex = 24;
constexpr std::uint64_t kCasePatiencePerVertex = 100;

} // namespace

Branching::Branching(const TourGraph& graph, const Propagator& root, std::size_t bytes)
    : graph_(graph), root_(root), deepest_(bytes / ((kCaseBytesPerVertex + graph.stepCount()) * graph.size())),
      wasTried_(graph.size()), blame_(graph.size()) {}

/// An edge between two cycles. Best is one between squares, then one with most blame, then one from a cycle with few
/// exits.
void Branching::pickEdge(Case& current, Budget& budget) {
    const std::span<const EdgeState> states = current.propagator.states();
    std::vector<int> cycleOf(graph_.size());
    std::vector<int> exitCounts;
    current.propagator.factor().forEachCycle(budget, [&](std::span<const int> cycle) {
        for (const int vertex : cycle) {
            cycleOf[vertex] = static_cast<int>(exitCounts.size());
        }
        exitCounts.push_back(0);
    });
    const auto forEachExit = [&](auto visit) {
        for (int vertex = 0; vertex < graph_.size() && budget.spend(graph_.stepCount()); ++vertex) {
            for (const Arc arc : graph_.arcs(vertex)) {
                if (states[arc.edge] == EdgeState::Free && cycleOf[vertex] != cycleOf[arc.to]) {
                    visit(vertex, arc, graph_.isDummy(vertex) || graph_.isDummy(arc.to));
                }
            }
        }
    };
    forEachExit([&](int vertex, Arc, bool isOfDummy) { exitCounts[cycleOf[vertex]] += isOfDummy ? 0 : 1; });
    std::optional<std::tuple<bool, int, int>> best;
    forEachExit([&](int vertex, Arc arc, bool isOfDummy) {
        if (const std::tuple rank{isOfDummy, -blame_[vertex] - blame_[arc.to], exitCounts[cycleOf[vertex]]};
            !best || rank < *best) {
            best = rank;
            current.from = vertex;
            current.arc = arc;
        }
    });
    // Without such an edge a cycle would be sealed, which refutes the case.
    assert(best || budget.isExhausted());
}

/// Finding::CannotTell here means that the case has to be split, on the edge that it now holds.
Finding Branching::examine(Case& current, Budget& budget) {
    lastContradiction_ = current.propagator.refute(budget);
    if (lastContradiction_) {
        return Finding::NoTour;
    }
    if (!budget.spend()) {
        return Finding::Interrupted;
    }
    CyclePatcher patcher(graph_, current.propagator.factor(), budget);
    if (patcher.patch(kCasePatiencePerVertex * graph_.size(), budget)) {
        return Finding::Tour;
    }
    pickEdge(current, budget);
    return budget.spend() ? Finding::CannotTell : Finding::Interrupted;
}

Finding Branching::run(Budget& budget) {
    while (cases_.size() < deepest_) {
        const Case* parent = cases_.empty() ? nullptr : &cases_.back();
        Case& current = cases_.emplace_back(parent ? parent->propagator : root_);
        if (parent) {
            current.propagator.assume(parent->from, parent->arc, parent->triedCount == 0);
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
        splits_.push_back(finding == Finding::NoTour ? Split{} : Split{current.from, current.arc});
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

Proof Branching::proof() const {
    std::vector<Square> squares;
    for (int vertex = 0; vertex < graph_.squareCount(); ++vertex) {
        if (wasTried_[vertex]) {
            squares.push_back(graph_.squares[vertex]);
        }
    }
    if (squares.empty()) { // the first case fell to propagation alone
        return lastContradiction_;
    }
    return ExhaustedCases{refutedCount_, std::move(squares), splits_};
}

} // namespace chessplan::tour
