#include "core/puzzles/tour/exact.hpp"

#include "core/base/text.hpp"

#include <algorithm>
#include <bit>
#include <cadical.hpp>
#include <cassert>
#include <fmt/core.h>
#include <unordered_set>

namespace chessplan::tour {
namespace {

constexpr int kSatisfiable = 10;
constexpr int kUnsatisfiable = 20;
/// A square's eight moves and its link to a hub. Up to this many, a limit is spelt out subset by subset.
constexpr std::size_t kMostSpeltOut = 9;
constexpr std::uint64_t kWorkPerNode = 400;
constexpr std::uint64_t kWorkPerConflict = 1000;
constexpr std::uint64_t kWorkPerPoll = 200;

} // namespace

/// Charges the solver's work to a budget, stops it when that runs out, and counts its conflicts.
class ExactSearch::Watcher : public CaDiCaL::Terminator, public CaDiCaL::Learner {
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

ExactSearch::ExactSearch(const LinkGraph& graph, std::span<const LinkState> states, std::vector<int> region,
                         Budget& budget)
    : graph_(graph), states_(states), region_(std::move(region)), isInRegion_(graph.nodeCount()),
      watcher_(std::make_unique<Watcher>()), solver_(std::make_unique<CaDiCaL::Solver>()),
      isChosen_(graph.linkLimit()) {
    solver_->set("quiet", 1);
    // Loops are forbidden later in terms of any link, so eliminating links would only be undone.
    solver_->set("elim", 0);
    solver_->set("lucky", 0);
    for (const int node : region_) {
        isInRegion_[node] = true;
    }
    std::vector<int> border;
    for (const int node : region_) {
        if (!budget.spend(kWorkPerNode)) {
            return;
        }
        constrain(node);
        for (const Arc arc : graph.arcs(node)) {
            if (!isInRegion_[arc.to]) {
                border.push_back(arc.to);
            }
        }
    }
    std::ranges::sort(border);
    border.erase(std::ranges::unique(border).begin(), border.end());
    for (const int node : border) {
        if (budget.spend(kWorkPerNode)) {
            constrain(node);
        }
    }
}

ExactSearch::~ExactSearch() = default;

int ExactSearch::literalOf(int link) {
    const auto [entry, isNew] = literals_.try_emplace(link, variableCount_ + 1);
    if (isNew) {
        ++variableCount_;
        if (states_[link] == LinkState::Fixed) {
            addClause(std::array{entry->second});
        }
    }
    return entry->second;
}

void ExactSearch::addClause(std::span<const int> literals) {
    for (const int literal : literals) {
        solver_->add(literal);
    }
    solver_->add(0);
}

/// Of every `count` of the literals, one is true (sign 1) or false (sign -1).
void ExactSearch::forbidAny(std::span<const int> literals, int count, int sign) {
    for (unsigned subset = 0; subset < 1U << literals.size(); ++subset) {
        if (std::popcount(subset) == count) {
            for (unsigned rest = subset; rest != 0; rest &= rest - 1) {
                solver_->add(sign * literals[std::countr_zero(rest)]);
            }
            solver_->add(0);
        }
    }
}

/// Sinz's sequential counter: counts[k] holds once more than k of the literals so far do.
void ExactSearch::allowAtMost(std::span<const int> literals, int most) {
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

void ExactSearch::constrain(int node) {
    int wanted = 2;
    std::vector<int> options;
    for (const Arc arc : graph_.arcs(node)) {
        const bool isInView = isInRegion_[node] || isInRegion_[arc.to];
        if (states_[arc.link] == LinkState::Fixed) {
            --wanted;
            literalOf(arc.link);
        } else if (states_[arc.link] == LinkState::Free && isInView) {
            options.push_back(literalOf(arc.link));
        }
    }
    const bool isFew = options.size() <= kMostSpeltOut;
    isFew ? forbidAny(options, wanted + 1, -1) : allowAtMost(options, wanted);
    if (isInRegion_[node] && wanted > 0) {
        // A hub that wants two links gets the second since the colours add up.
        isFew ? forbidAny(options, std::max(static_cast<int>(options.size()) - wanted + 1, 0), 1) : addClause(options);
    }
}

std::vector<std::vector<Arc>> ExactSearch::readLoops(Budget& budget) {
    for (const auto& [link, literal] : literals_) {
        isChosen_[link] = solver_->val(literal) > 0 ? 1 : 0;
    }
    budget.spend(4 * literals_.size());
    std::vector<std::vector<Arc>> loops;
    std::vector<bool> isSeen(graph_.nodeCount());
    for (const int first : region_) {
        std::vector<Arc> walk;
        for (Arc last{first, -1}; !isSeen[last.to];) {
            isSeen[last.to] = true;
            const std::span<const Arc> arcs = graph_.arcs(last.to);
            const auto next =
                std::ranges::find_if(arcs, [&](Arc arc) { return isChosen_[arc.link] != 0 && arc.link != last.link; });
            if (next != arcs.end()) {
                last = *next;
                walk.push_back(last);
            }
        }
        if (!walk.empty() && walk.back().to == first) {
            loops.push_back(std::move(walk));
        }
    }
    return loops;
}

/// Some link of the loop goes, and some link leads out of its nodes.
void ExactSearch::forbidLoop(std::span<const Arc> loop) {
    assert(std::ssize(loop) < graph_.nodeCount());
    ++forbiddenLoops_;
    std::vector<int> clause;
    std::unordered_set<int> members;
    for (const Arc arc : loop) {
        clause.push_back(-literalOf(arc.link));
        members.insert(arc.to);
    }
    addClause(clause);
    if (!std::ranges::all_of(loop, [&](Arc arc) { return isInRegion_[arc.to]; })) {
        return;
    }
    // The loop has as many dark nodes as light ones, so as many links leave from the one colour as from the other.
    for (const bool dark : {false, true}) {
        clause.clear();
        for (const Arc member : loop) {
            for (const Arc arc : graph_.arcs(member.to)) {
                if (graph_.isDark(member.to) == dark && states_[arc.link] != LinkState::Struck &&
                    !members.contains(arc.to)) {
                    clause.push_back(literalOf(arc.link));
                }
            }
        }
        addClause(clause);
    }
}

Finding ExactSearch::run(Budget& budget) {
    watcher_->budget = &budget;
    solver_->connect_terminator(watcher_.get());
    solver_->connect_learner(watcher_.get());
    while (!budget.isExhausted()) {
        const int answer = solver_->solve();
        if (answer == kUnsatisfiable) {
            return Finding::NoTour;
        }
        if (answer != kSatisfiable) {
            break;
        }
        const std::vector<std::vector<Arc>> loops = readLoops(budget);
        if (loops.empty()) {
            return Finding::CannotTell;
        }
        if (std::ssize(loops.front()) == graph_.nodeCount()) {
            return Finding::Tour;
        }
        for (const std::vector<Arc>& loop : loops) {
            if (budget.spend(kKnightSteps.size() * loop.size())) {
                forbidLoop(loop);
            }
        }
    }
    return Finding::Interrupted;
}

Reason ExactSearch::reason() const {
    const bool isWhole = std::ssize(region_) == graph_.nodeCount();
    std::vector<Square> squares = graph_.squaresOf(region_);
    return {.summary = "An exhaustive search finds no tour.",
            .argument = fmt::format("The proof is a search. After the forced moves, a SAT solver ruled out every way "
                                    "to link the {}{} into a tour. It met {} and forbade {} that closed too early.",
                                    counted(std::ssize(squares), isWhole ? "square" : "marked square"),
                                    isWhole ? "" : ", whatever happens elsewhere,",
                                    counted(watcher_->conflicts, "conflict"), counted(forbiddenLoops_, "loop")),
            .squares = isWhole ? std::vector<Square>() : std::move(squares)};
}

} // namespace chessplan::tour
