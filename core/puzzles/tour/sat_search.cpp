#include "core/puzzles/tour/sat_search.hpp"

#include "core/puzzles/tour/proofs.hpp"
#include "core/puzzles/tour/sat_trace.hpp"

#include <bit>
#include <cassert>
#include <set>
#include <unordered_set>

namespace chessplan::tour {
namespace {

/// Up to so many edges of a vertex, a limit is spelt out subset by subset.
constexpr std::size_t kMostSpeltOut = 9;
constexpr std::uint64_t kWorkPerVertex = 400;

} // namespace

SatSearch::SatSearch(const TourGraph& graph, std::span<const EdgeState> states, std::vector<int> region, Budget& budget,
                     SatTrace* trace)
    : graph_(graph), states_(states), region_(std::move(region)), isInRegion_(graph.size()), trace_(trace),
      sat_(trace ? trace->file() : nullptr), isChosen_(graph.edgeLimit()) {
    for (const int vertex : region_) {
        isInRegion_[vertex] = true;
    }
    std::set<int> border;
    for (const int vertex : region_) {
        if (!budget.spend(kWorkPerVertex)) {
            return;
        }
        constrain(vertex);
        for (const Arc arc : graph.arcs(vertex)) {
            if (!isInRegion_[arc.to]) {
                border.insert(arc.to);
            }
        }
    }
    for (const int vertex : border) {
        if (budget.spend(kWorkPerVertex)) {
            constrain(vertex);
        }
    }
}

int SatSearch::literalOf(int edge) {
    const auto [entry, isNew] = literals_.try_emplace(edge, 0);
    if (isNew) {
        entry->second = sat_.newVariable();
        if (trace_) {
            trace_->nameEdge(edge);
        }
        if (states_[edge] == EdgeState::Fixed) {
            sat_.addClause(std::array{entry->second});
        }
    }
    return entry->second;
}

/// Of every `count` of the literals, one is true (sign 1) or false (sign -1).
void SatSearch::forbidAny(std::span<const int> literals, int count, int sign) {
    for (unsigned subset = 0; subset < 1U << literals.size(); ++subset) {
        if (std::popcount(subset) == count) {
            std::vector<int> clause;
            for (unsigned rest = subset; rest != 0; rest &= rest - 1) {
                clause.push_back(sign * literals[std::countr_zero(rest)]);
            }
            sat_.addClause(clause);
        }
    }
}

/// Sinz's sequential counter: counts[k] holds once more than k of the literals so far do.
void SatSearch::allowAtMost(std::span<const int> literals, int most) {
    std::vector<int> counts;
    for (const int literal : literals) {
        std::vector<int> next(most);
        for (int level = 0; level < most; ++level) {
            next[level] = sat_.newVariable();
        }
        sat_.addClause(most == 0 ? std::vector{-literal} : std::vector{-literal, next[0]});
        for (int level = 0; level < std::ssize(counts); ++level) {
            sat_.addClause(std::array{-counts[level], next[level]});
            sat_.addClause(level + 1 < most ? std::vector{-literal, -counts[level], next[level + 1]}
                                            : std::vector{-literal, -counts[level]});
        }
        counts = std::move(next);
    }
}

void SatSearch::constrain(int vertex) {
    std::vector<int> fixed;
    std::vector<int> options;
    for (const Arc arc : graph_.arcs(vertex)) {
        const bool isInView = isInRegion_[vertex] || isInRegion_[arc.to];
        if (states_[arc.edge] == EdgeState::Fixed) {
            fixed.push_back(literalOf(arc.edge));
        } else if (states_[arc.edge] == EdgeState::Free && isInView) {
            options.push_back(literalOf(arc.edge));
        }
    }
    const int wanted = 2 - static_cast<int>(fixed.size());
    const bool isFew = options.size() <= kMostSpeltOut;
    if (trace_ && !isFew) {
        trace_->nameCounter(vertex, fixed, options);
    }
    isFew ? forbidAny(options, wanted + 1, -1) : allowAtMost(options, wanted);
    if (isInRegion_[vertex] && wanted > 0) {
        if (isFew) {
            forbidAny(options, std::max(static_cast<int>(options.size()) - wanted + 1, 0), 1);
        } else if (wanted == 1 || graph_.isDummy(vertex)) {
            // A dummy that wants two edges gets the second since degrees add up to an even number.
            sat_.addClause(options);
        } else {
            // Whichever is left out, one of the others is used.
            for (int& option : options) {
                std::swap(option, options.front());
                sat_.addClause(std::span(options).subspan(1));
            }
        }
    }
}

std::vector<std::vector<Arc>> SatSearch::readCycles(Budget& budget) {
    for (const auto& [edge, literal] : literals_) {
        isChosen_[edge] = sat_.isTrue(literal) ? 1 : 0;
    }
    budget.spend(4 * literals_.size());
    std::vector<std::vector<Arc>> cycles;
    std::vector<bool> isSeen(graph_.size());
    for (const int first : region_) {
        std::vector<Arc> walk;
        for (Arc last{first, -1}; !isSeen[last.to];) {
            isSeen[last.to] = true;
            const std::span<const Arc> arcs = graph_.arcs(last.to);
            const auto next =
                std::ranges::find_if(arcs, [&](Arc arc) { return isChosen_[arc.edge] != 0 && arc.edge != last.edge; });
            if (next != arcs.end()) {
                last = *next;
                walk.push_back(last);
            }
        }
        if (!walk.empty() && walk.back().to == first) {
            cycles.push_back(std::move(walk));
        }
    }
    return cycles;
}

/// Some edge of the cycle goes, and some edge leads out of its vertices.
void SatSearch::forbidCycle(std::span<const Arc> cycle) {
    assert(std::ssize(cycle) < graph_.size());
    ++forbiddenCycles_;
    std::vector<int> clause;
    std::unordered_set<int> members;
    for (const Arc arc : cycle) {
        clause.push_back(-literalOf(arc.edge));
        members.insert(arc.to);
    }
    sat_.addClause(clause);
    if (!std::ranges::all_of(cycle, [&](Arc arc) { return isInRegion_[arc.to]; })) {
        return;
    }
    // Where colours alternate, the cycle has as many of each, and so as many edges leave from one as from the other.
    for (const bool dark : {false, true}) {
        if (!dark && !graph_.isBipartite()) {
            continue;
        }
        clause.clear();
        for (const Arc member : cycle) {
            for (const Arc arc : graph_.arcs(member.to)) {
                if (graph_.isDark(member.to) == dark && states_[arc.edge] != EdgeState::Forbidden &&
                    !members.contains(arc.to)) {
                    clause.push_back(literalOf(arc.edge));
                }
            }
        }
        sat_.addClause(clause);
        if (trace_) {
            trace_->addExits(cycle, dark, clause);
        }
    }
}

Finding SatSearch::run(Budget& budget) {
    while (const std::optional<bool> hasModel = sat_.solve(budget)) {
        if (!*hasModel) {
            return Finding::NoTour;
        }
        const std::vector<std::vector<Arc>> cycles = readCycles(budget);
        if (cycles.empty()) {
            return Finding::CannotTell;
        }
        if (std::ssize(cycles.front()) == graph_.size()) {
            return Finding::Tour;
        }
        for (const std::vector<Arc>& cycle : cycles) {
            if (budget.spend(graph_.stepCount() * cycle.size())) {
                forbidCycle(cycle);
            }
        }
    }
    return Finding::Interrupted;
}

Proof SatSearch::proof() const {
    return Unsatisfiable{graph_.squareCount(), sat_.conflicts(), forbiddenCycles_,
                         std::ssize(region_) == graph_.size() ? std::vector<Square>() : graph_.squaresOf(region_)};
}

} // namespace chessplan::tour
