#include "core/puzzles/tour/sat_search.hpp"

#include "core/puzzles/tour/proofs.hpp"
#include "core/puzzles/tour/sat_trace.hpp"

#include <bit>
#include <cadical.hpp>
#include <cassert>
#include <set>
#include <unordered_set>

namespace chessplan::tour {
namespace {

constexpr int kSatisfiable = 10;
constexpr int kUnsatisfiable = 20;
/// Up to so many edges of a vertex, a limit is spelt out subset by subset.
constexpr std::size_t kMostSpeltOut = 9;
constexpr std::uint64_t kWorkPerVertex = 400;
constexpr std::uint64_t kWorkPerConflict = 1000;
constexpr std::uint64_t kWorkPerPoll = 200;

} // namespace

/// Charges the solver's work to a budget, stops it when that runs out, and counts its conflicts.
class SatSearch::Watcher : public CaDiCaL::Terminator, public CaDiCaL::Learner {
public:
    Budget* budget = nullptr;
    std::int64_t conflicts = 0;

    bool terminate() override { return !budget->spend(kWorkPerPoll) || budget->isExhausted(); }
    bool learning(int /*size*/) override {
        ++conflicts;
        budget->spend(kWorkPerConflict);
        return false;
    }
    void learn(int /*literal*/) override {}
};

SatSearch::SatSearch(const TourGraph& graph, std::span<const EdgeState> states, std::vector<int> region, Budget& budget,
                     SatTrace* trace)
    : graph_(graph), states_(states), region_(std::move(region)), isInRegion_(graph.size()), trace_(trace),
      watcher_(std::make_unique<Watcher>()), solver_(std::make_unique<CaDiCaL::Solver>()),
      isChosen_(graph.edgeLimit()) {
    solver_->set("quiet", 1);
    // Cycles are forbidden later in terms of any edge, so eliminating edges would only be undone.
    solver_->set("elim", 0);
    solver_->set("lucky", 0);
    // It would add variables of its own, numbered as our next ones are. A version without the option ignores this.
    solver_->set("factor", 0);
    if (trace_) {
        solver_->set("binary", 0);
        solver_->trace_proof(trace_->file(), "proof");
    }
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

SatSearch::~SatSearch() = default;

/// Leaks a solver that is refused memory: if its tables were growing, its destructor frees a wrong address.
template <typename Call>
auto SatSearch::guarded(const Call& call) {
    try {
        return call();
    } catch (const std::bad_alloc&) {
        [[maybe_unused]] const CaDiCaL::Solver* const leaked = solver_.release();
        throw;
    }
}

void SatSearch::add(int literal) {
    guarded([&] { solver_->add(literal); });
}

int SatSearch::literalOf(int edge) {
    const auto [entry, isNew] = literals_.try_emplace(edge, variableCount_ + 1);
    if (isNew) {
        ++variableCount_;
        if (trace_) {
            trace_->nameEdge(edge);
        }
        if (states_[edge] == EdgeState::Fixed) {
            addClause(std::array{entry->second});
        }
    }
    return entry->second;
}

void SatSearch::addClause(std::span<const int> literals) {
    for (const int literal : literals) {
        add(literal);
    }
    add(0);
}

/// Of every `count` of the literals, one is true (sign 1) or false (sign -1).
void SatSearch::forbidAny(std::span<const int> literals, int count, int sign) {
    for (unsigned subset = 0; subset < 1U << literals.size(); ++subset) {
        if (std::popcount(subset) == count) {
            for (unsigned rest = subset; rest != 0; rest &= rest - 1) {
                add(sign * literals[std::countr_zero(rest)]);
            }
            add(0);
        }
    }
}

/// Sinz's sequential counter: counts[k] holds once more than k of the literals so far do.
void SatSearch::allowAtMost(std::span<const int> literals, int most) {
    std::vector<int> counts;
    for (const int literal : literals) {
        std::vector<int> next(most);
        for (int level = 0; level < most; ++level) {
            next[level] = ++variableCount_;
        }
        addClause(most == 0 ? std::vector{-literal} : std::vector{-literal, next[0]});
        for (int level = 0; level < std::ssize(counts); ++level) {
            addClause(std::array{-counts[level], next[level]});
            addClause(level + 1 < most ? std::vector{-literal, -counts[level], next[level + 1]}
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
            addClause(options);
        } else {
            // Whichever is left out, one of the others is used.
            for (int& option : options) {
                std::swap(option, options.front());
                addClause(std::span(options).subspan(1));
            }
        }
    }
}

std::vector<std::vector<Arc>> SatSearch::readCycles(Budget& budget) {
    for (const auto& [edge, literal] : literals_) {
        isChosen_[edge] = solver_->val(literal) > 0 ? 1 : 0;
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
    addClause(clause);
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
        addClause(clause);
        if (trace_) {
            trace_->addExits(cycle, dark, clause);
        }
    }
}

Finding SatSearch::run(Budget& budget) {
    watcher_->budget = &budget;
    solver_->connect_terminator(watcher_.get());
    solver_->connect_learner(watcher_.get());
    while (!budget.isExhausted()) {
        const int answer = guarded([this] { return solver_->solve(); });
        if (answer == kUnsatisfiable) {
            return Finding::NoTour;
        }
        if (answer != kSatisfiable) {
            break;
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
    return Unsatisfiable{graph_.squareCount(), watcher_->conflicts, forbiddenCycles_,
                         std::ssize(region_) == graph_.size() ? std::vector<Square>() : graph_.squaresOf(region_)};
}

} // namespace chessplan::tour
