#pragma once

#include "core/base/budget.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace chessplan {

/// Tarjan's depth-first search with low links, for cut vertices, bridges and strong components. Linear time.
///
/// A graph gives `arcs(vertex)`. `headOf(vertex, arc)` is the vertex that the arc leads to, or kNoVertex to ignore it.
class Tarjan {
public:
    static constexpr int kNoVertex = -1;

    struct Visit {
        int vertex = 0;
        int nextArc = 0;
        /// The lowest number that its subtree has an arc to. In an undirected graph, the parent cuts the subtree off
        /// if this is no lower than the parent's number, and their edge is a bridge if it is higher.
        int low = 0;
    };

    explicit Tarjan(int vertexCount) : numbers_(vertexCount, kNoVertex) {
        order_.reserve(vertexCount);
        path_.reserve(vertexCount);
    }

    /// Calls `leave(visit)` as each subtree is finished, the root's last, for as long as that returns true.
    /// False when it was stopped, or the budget ran out.
    template <bool IsDirected = false>
    bool search(const auto& graph, int root, const auto& headOf, const auto& leave, Budget& budget) {
        for (enter(root); !path_.empty();) {
            if (!budget.spend()) {
                return false;
            }
            Visit& top = path_.back();
            if (const auto arcs = graph.arcs(top.vertex); top.nextArc < std::ssize(arcs)) {
                const int head = headOf(top.vertex, arcs[top.nextArc++]);
                if (head != kNoVertex && numbers_[head] == kNoVertex) {
                    enter(head);
                } else if (head != kNoVertex && (IsDirected || path_.size() == 1 || head != path_.end()[-2].vertex)) {
                    top.low = std::min(top.low, numbers_[head]);
                }
                continue;
            }
            const Visit done = top;
            path_.pop_back();
            if (!path_.empty()) {
                path_.back().low = std::min(path_.back().low, done.low);
            }
            if (!leave(done)) {
                return false;
            }
        }
        return true;
    }

    /// The vertices reached, in the order of their numbers. A subtree that is being left is the end of this.
    [[nodiscard]] std::span<const int> order() const { return order_; }
    /// kNoVertex if not reached.
    [[nodiscard]] int numberOf(int vertex) const { return numbers_[vertex]; }
    /// From the root down to the parent of the subtree that is being left.
    [[nodiscard]] std::span<const Visit> path() const { return path_; }

    /// By vertex, a label that it shares with just its strong component. They count up from the number of vertices, and
    /// no arc leads to a higher one. Empty when the budget runs out.
    static std::vector<int> strongComponents(const auto& graph, const auto& headOf, Budget& budget) {
        Tarjan tarjan(graph.size());
        int label = graph.size();
        const auto leave = [&](Visit done) {
            if (done.low == tarjan.numbers_[done.vertex]) {
                // A label is above every number, so arcs into a finished component lower nothing.
                for (const int member : tarjan.order().subspan(done.low)) {
                    tarjan.numbers_[member] = label;
                }
                ++label;
                tarjan.order_.resize(done.low);
            }
            return tarjan.path_.empty() || budget.spend();
        };
        for (int root = 0; root < graph.size(); ++root) {
            if (tarjan.numbers_[root] == kNoVertex && !tarjan.search<true>(graph, root, headOf, leave, budget)) {
                return {};
            }
        }
        return std::move(tarjan.numbers_);
    }

private:
    void enter(int vertex) {
        numbers_[vertex] = static_cast<int>(order_.size());
        order_.push_back(vertex);
        path_.push_back({vertex, 0, numbers_[vertex]});
    }

    std::vector<int> numbers_;
    std::vector<int> order_;
    std::vector<Visit> path_;
};

} // namespace chessplan
