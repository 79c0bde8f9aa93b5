#pragma once

#include "core/verify/claim.hpp"

#include <functional>
#include <numeric>
#include <utility>

namespace chessplan::verify::tour {

/// It has a Hamiltonian cycle if the puzzle has a tour, and three vertices or more.
struct Graph {
    /// Numbered from 1. The lower vertex comes first.
    std::vector<std::array<int, 2>> edges{{}};
    std::vector<std::vector<int>> edgesAt;
    /// Edges that the cycle must use.
    std::vector<int> given;

    [[nodiscard]] int size() const { return static_cast<int>(edgesAt.size()); }
    [[nodiscard]] int edgeLimit() const { return static_cast<int>(edges.size()); }
    [[nodiscard]] int across(int edge, int vertex) const { return edges[edge][edges[edge][0] == vertex ? 1 : 0]; }
};

/// What holds of every Hamiltonian cycle in the case at hand, with all that unit propagation draws from it.
///
/// A literal is a variable, or minus that if it is false. The first variables are the edges, true when used.
class Facts {
public:
    Claim& claim;
    const Graph& graph;
    /// The case has no such cycle. All else is then out of date.
    bool isRefuted = false;
    /// By variable: 1 for true, -1 for false, and 0 while it is free.
    std::vector<int> values = std::vector<int>(graph.edgeLimit());
    /// An empty one is out of use.
    std::vector<std::vector<int>> clauses;

    Facts(Claim& ofClaim, const Graph& ofGraph) : claim(ofClaim), graph(ofGraph) {
        std::iota(farEnd_.begin(), farEnd_.end(), 0);
        for (int vertex = 0; vertex < graph.size(); ++vertex) {
            applyDegree(vertex);
        }
        settle(graph.given);
    }

    [[nodiscard]] bool isInCase() const { return !cases_.empty(); }
    [[nodiscard]] std::ptrdiff_t edgesLeftAt(int vertex) const {
        return std::ssize(graph.edgesAt[vertex]) - unused_[vertex];
    }

    void settle(const std::vector<int>& literals) {
        std::ranges::for_each(literals, [&](int literal) { assign(literal); });
        for (std::size_t next = 0; next < queue_.size() && !isRefuted; ++next) {
            const int literal = queue_[next];
            if (std::abs(literal) < graph.edgeLimit()) {
                std::ranges::for_each(graph.edges[std::abs(literal)], [&](int vertex) { applyDegree(vertex); });
            }
            if (placeOf(literal) < watchers_.size()) {
                applyClauses(-literal);
            }
        }
        queue_.clear();
    }

    void suppose(const std::vector<int>& literals) {
        require(!isInCase() || literals.size() == 1, "an inner case must suppose one literal");
        cases_.push_back({literals, journal_.size(), isRefuted});
        settle(literals);
    }

    /// Goes back to before the latest case, knowing that not all that it supposed is true.
    void close() {
        require(isInCase() && isRefuted, "it closes a case that it has not refuted");
        Case closed = std::move(cases_.back());
        cases_.pop_back();
        for (; journal_.size() > closed.journalSize; journal_.pop_back()) {
            *journal_.back().first = journal_.back().second;
        }
        isRefuted = closed.wasRefuted;
        std::ranges::transform(closed.literals, closed.literals.begin(), std::negate());
        isInCase() ? settle(closed.literals) : learn(closed.literals);
    }

    /// One of the literals holds. Only while no case is open, since it leaves out what is settled.
    void learn(std::vector<int> clause) {
        clauseBytes_ += 200 + 4 * clause.size();
        claim.hold(clauseBytes_ + 100 * values.size());
        watchers_.resize(2 * values.size());
        std::erase_if(clause, [&](int literal) { return valueOf(literal) < 0; });
        isRefuted = isRefuted || clause.empty();
        if (clause.size() < 2) {
            settle(std::exchange(clause, {}));
        } else {
            watchers_[placeOf(clause[0])].push_back({clauses.size(), clause[1]});
            watchers_[placeOf(clause[1])].push_back({clauses.size(), clause[0]});
        }
        clauses.push_back(std::move(clause));
    }

private:
    struct Case {
        std::vector<int> literals;
        std::size_t journalSize = 0;
        bool wasRefuted = false;
    };
    /// A clause is watched by its first two literals. While the blocker, one of its own, holds, it needs no look.
    struct Watcher {
        std::size_t clause = 0;
        int blocker = 0;
    };

    static std::size_t placeOf(int literal) { return 2 * std::abs(literal) + (literal > 0 ? 1 : 0); }

    [[nodiscard]] int valueOf(int literal) const { return literal > 0 ? values[literal] : -values[-literal]; }

    void change(int& place, int value) {
        if (isInCase()) {
            journal_.emplace_back(&place, place);
        }
        place = value;
    }

    void assign(int literal) {
        isRefuted = isRefuted || valueOf(literal) < 0;
        if (isRefuted || valueOf(literal) > 0) {
            return;
        }
        claim.spend(4);
        change(values[std::abs(literal)], literal > 0 ? 1 : -1);
        queue_.push_back(literal);
        if (std::abs(literal) < graph.edgeLimit()) {
            const auto [one, other] = graph.edges[std::abs(literal)];
            std::vector<int>& counts = literal > 0 ? used_ : unused_;
            change(counts[one], counts[one] + 1);
            change(counts[other], counts[other] + 1);
            isRefuted = used_[one] > 2 || used_[other] > 2;
            if (literal > 0 && !isRefuted) {
                joinPaths(std::min(farEnd_[one], farEnd_[other]), std::max(farEnd_[one], farEnd_[other]));
            }
        }
    }

    /// The edge between a path's ends is unused, unless the path takes in every vertex.
    void joinPaths(int end, int otherEnd) {
        change(farEnd_[end], otherEnd);
        change(farEnd_[otherEnd], end);
        change(usedCount_, usedCount_ + 1);
        claim.spend(graph.edgesAt[end].size());
        for (const int edge : graph.edgesAt[end]) {
            if (graph.across(edge, end) == otherEnd && values[edge] == 0 && usedCount_ + 1 < graph.size()) {
                assign(-edge);
            }
        }
    }

    /// A vertex uses exactly two edges.
    void applyDegree(int vertex) {
        const std::ptrdiff_t left = edgesLeftAt(vertex);
        isRefuted = isRefuted || left < 2;
        if ((used_[vertex] == 2) != (left == 2)) {
            claim.spend(graph.edgesAt[vertex].size());
            for (const int edge : graph.edgesAt[vertex]) {
                if (values[edge] == 0) {
                    assign(left == 2 ? edge : -edge);
                }
            }
        }
    }

    /// Each clause that watches it moves on to another literal, or else is left with only its first.
    void applyClauses(int falsified) {
        std::erase_if(watchers_[placeOf(falsified)], [&](const Watcher& watcher) {
            claim.spend(1);
            std::vector<int>& clause = clauses[watcher.clause];
            if (isRefuted || valueOf(watcher.blocker) > 0 || clause.empty()) {
                return clause.empty();
            }
            std::swap(clause[1], clause[clause[0] == falsified ? 0 : 1]);
            const auto last = valueOf(clause[0]) > 0 ? clause.begin() + 2 : clause.end();
            const auto next = std::find_if(clause.begin() + 2, last, [&](int it) { return valueOf(it) >= 0; });
            claim.spend(next - clause.begin());
            if (next == last) {
                assign(clause[0]);
                return false;
            }
            std::swap(clause[1], *next);
            watchers_[placeOf(clause[1])].push_back({watcher.clause, clause[0]});
            return true;
        });
    }

    /// By vertex: how many edges it has of each sort and, with fewer than two used, the other end of its path.
    std::vector<int> used_ = std::vector<int>(graph.size());
    std::vector<int> unused_ = used_;
    std::vector<int> farEnd_ = used_;
    int usedCount_ = 0;
    /// Literals whose consequences are still to be drawn.
    std::vector<int> queue_;
    std::vector<Case> cases_;
    /// What the open cases have changed, and from what. No variable is added while one is open, so nothing moves.
    std::vector<std::pair<int*, int>> journal_;
    std::vector<std::vector<Watcher>> watchers_;
    std::size_t clauseBytes_ = 0;
};

} // namespace chessplan::verify::tour
