#pragma once

#include "core/verify/claim.hpp"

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
    const Claim& claim;
    const Graph& graph;
    /// The case has no such cycle. All else is then out of date.
    bool isRefuted = false;
    /// By variable: 1 for true, -1 for false, and 0 while it is free.
    std::vector<signed char> values = std::vector<signed char>(graph.edgeLimit());
    /// By vertex: its used edges and, if they are fewer than two, the other end of the path of used edges that it ends.
    std::vector<int> used = std::vector<int>(graph.size());
    std::vector<int> farEnd = used;
    /// An empty one is out of use.
    std::vector<std::vector<int>> clauses;

    Facts(const Claim& ofClaim, const Graph& ofGraph) : claim(ofClaim), graph(ofGraph) {
        std::iota(farEnd.begin(), farEnd.end(), 0);
        for (int vertex = 0; vertex < graph.size(); ++vertex) {
            applyDegree(vertex);
        }
        settle(graph.given);
    }

    [[nodiscard]] int valueOf(int literal) const { return literal > 0 ? values[literal] : -values[-literal]; }
    [[nodiscard]] std::size_t settledCount() const { return trail_.size(); }

    void settle(const std::vector<int>& literals) {
        std::ranges::for_each(literals, [&](int literal) { assign(literal); });
        for (; propagated_ < trail_.size() && !isRefuted; ++propagated_) {
            const int literal = trail_[propagated_].literal;
            if (std::abs(literal) < graph.edgeLimit()) {
                std::ranges::for_each(graph.edges[std::abs(literal)], [&](int vertex) { applyDegree(vertex); });
            }
            if (placeOf(-literal) < watchers_.size()) {
                applyClauses(-literal);
            }
        }
    }

    /// Takes back all but the first so many literals.
    void undoTo(std::size_t count) {
        for (; trail_.size() > count; trail_.pop_back()) {
            const auto [literal, ends] = trail_.back();
            const int variable = std::abs(literal);
            values[variable] = 0;
            for (int side = 0; side < 2 && variable < graph.edgeLimit(); ++side) {
                const int vertex = graph.edges[variable][side];
                --(literal > 0 ? used : unused_)[vertex];
                if (literal > 0) {
                    farEnd[ends[side]] = vertex;
                }
            }
            usedCount_ -= literal > 0 && variable < graph.edgeLimit() ? 1 : 0;
        }
        propagated_ = count;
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
    struct Settled {
        int literal = 0;
        /// Of the path that a used edge made.
        std::array<int, 2> ends{};
    };
    /// A clause is watched by its first two literals. While the blocker, one of its own, holds, it needs no look.
    struct Watcher {
        std::size_t clause = 0;
        int blocker = 0;
    };

    static std::size_t placeOf(int literal) { return 2 * std::abs(literal) + (literal > 0 ? 1 : 0); }

    void assign(int literal) {
        const int variable = std::abs(literal);
        const bool isEdge = variable < graph.edgeLimit();
        const auto [one, other] = graph.edges[isEdge ? variable : 0];
        isRefuted = isRefuted || valueOf(literal) < 0 ||
                    (isEdge && literal > 0 && values[variable] == 0 && (used[one] == 2 || used[other] == 2));
        if (isRefuted || values[variable] != 0) {
            return;
        }
        claim.spend(1);
        values[variable] = literal > 0 ? 1 : -1;
        trail_.push_back({literal, {farEnd[one], farEnd[other]}});
        if (isEdge) {
            ++(literal > 0 ? used : unused_)[one];
            ++(literal > 0 ? used : unused_)[other];
        }
        if (isEdge && literal > 0) {
            joinPaths(std::min(farEnd[one], farEnd[other]), std::max(farEnd[one], farEnd[other]));
        }
    }

    /// The edge between a path's ends is unused, unless the path takes in every vertex.
    void joinPaths(int end, int otherEnd) {
        farEnd[end] = otherEnd;
        farEnd[otherEnd] = end;
        ++usedCount_;
        claim.spend(graph.edgesAt[end].size());
        for (const int edge : graph.edgesAt[end]) {
            if (graph.across(edge, end) == otherEnd && values[edge] == 0 && usedCount_ + 1 < graph.size()) {
                assign(-edge);
            }
        }
    }

    /// A vertex uses exactly two edges.
    void applyDegree(int vertex) {
        const std::ptrdiff_t left = std::ssize(graph.edgesAt[vertex]) - unused_[vertex];
        isRefuted = isRefuted || left < 2;
        if ((used[vertex] == 2) != (left == 2)) {
            claim.spend(graph.edgesAt[vertex].size());
            for (const int edge : graph.edgesAt[vertex]) {
                if (values[edge] == 0) {
                    assign(left == 2 ? edge : -edge);
                }
            }
        }
    }

    void applyClauses(int falsified) {
        std::erase_if(watchers_[placeOf(falsified)], [&](const Watcher& watcher) {
            claim.spend(1);
            std::vector<int>& clause = clauses[watcher.clause];
            if (isRefuted || valueOf(watcher.blocker) > 0 || clause.empty()) {
                return false;
            }
            std::swap(clause[1], clause[clause[0] == falsified ? 0 : 1]);
            const auto next = std::find_if(clause.begin() + 2, clause.end(), [&](int it) { return valueOf(it) >= 0; });
            claim.spend(next - clause.begin());
            if (next == clause.end()) {
                assign(clause[0]);
                return false;
            }
            std::swap(clause[1], *next);
            watchers_[placeOf(clause[1])].push_back({watcher.clause, clause[0]});
            return true;
        });
    }

    std::vector<int> unused_ = used;
    int usedCount_ = 0;
    std::vector<Settled> trail_;
    std::size_t propagated_ = 0;
    std::vector<std::vector<Watcher>> watchers_;
    std::size_t clauseBytes_ = 0;
};

/// Tries all ways to use the free edges, vertex by vertex in this order, and requires that none makes the cycle.
void sweep(const Facts& facts, const std::vector<int>& order);

} // namespace chessplan::verify::tour
