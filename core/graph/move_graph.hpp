#pragma once

#include "core/board/square.hpp"

#include <span>
#include <vector>

namespace chessplan {

/// Squares and the moves between them, as adjacency lists in one array. An arc is the vertex that it leads to, or a
/// struct that says more. Vertices are numbered from 0, and those after the last square stand for no square.
template <typename Arc = int>
class MoveGraph {
public:
    /// By vertex.
    std::vector<Square> squares;

    /// Lists are written in the order of their vertices: the arcs out of one, then endList().
    void addArc(Arc arc) { arcs_.push_back(arc); }
    void endList() { firstArc_.push_back(arcCount()); }
    void reserve(std::size_t vertices, std::size_t arcs) {
        firstArc_.reserve(vertices + 1);
        arcs_.reserve(arcs);
    }

    [[nodiscard]] int size() const { return static_cast<int>(firstArc_.size()) - 1; }
    [[nodiscard]] int arcCount() const { return static_cast<int>(arcs_.size()); }
    /// The arcs out of a vertex are numbered from this on.
    [[nodiscard]] int firstArc(int vertex) const { return firstArc_[vertex]; }
    [[nodiscard]] int degree(int vertex) const { return firstArc_[vertex + 1] - firstArc_[vertex]; }
    [[nodiscard]] std::span<const Arc> arcs(int vertex) const {
        return {arcs_.data() + firstArc_[vertex], arcs_.data() + firstArc_[vertex + 1]};
    }
    /// The graph as Bfs takes it.
    [[nodiscard]] auto forEachNeighbour() const {
        return [this](int vertex, const auto& visit) {
            for (const Arc arc : arcs(vertex)) {
                visit(arc);
            }
        };
    }

private:
    std::vector<int> firstArc_{0};
    std::vector<Arc> arcs_;
};

} // namespace chessplan
