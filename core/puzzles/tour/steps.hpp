#pragma once

#include "core/base/json_text.hpp"
#include "core/puzzles/tour/graph.hpp"

namespace chessplan::tour {

/// Vertices with their weights in a sum.
using Weights = std::vector<std::pair<int, int>>;

/// The steps of a certificate's proof, as docs/certificates/tour.md defines them. It puts each of the solver's
/// arguments as a sum of inequalities, and gives vertices and edges the verifier's numbers.
class Steps {
public:
    /// The graph must outlive it.
    explicit Steps(const TourGraph& graph) : graph_(graph) {}

    [[nodiscard]] int variableOf(int edge);
    void suppose(std::span<const int> literals);
    /// The number of the clause that this makes, if no other case is open.
    int close();
    void forget(int clause);
    /// Of the vertex's edges, as variables. Gives the variable for "one is used" after the first; the next is for two.
    int count(int vertex, std::span<const int> edges);
    void sweep(std::span<const int> order);

    /// Settles the edges between these strong components of a 2-factor's residual graph.
    void sumComponents(std::span<const int> components);
    /// Hall's condition, which the group breaks.
    void sumShortage(std::span<const EdgeState> states, std::span<const int> group);
    /// Tutte's condition, which a failed TrailSearch has shown to be broken: see TrailSearch::signs().
    void sumBlossoms(std::span<const EdgeState> states, const Weights& signs);
    /// The edges that are not forbidden join these vertices to the others through one vertex at most.
    void sumSealed(std::span<const EdgeState> states, std::span<const int> sealed);
    /// Each dead end, which has its gate last, needs an edge to a dummy.
    void sumDeadEnds(std::span<const std::vector<int>> deadEnds);
    /// An edge leaves these vertices: one from this colour, if they are half dark and half light.
    void sumExits(std::span<const int> members, bool dark);

    [[nodiscard]] JsonText take() { return std::move(steps_); }
    [[nodiscard]] std::size_t bytes() const { return steps_.text().size(); }

private:
    [[nodiscard]] int numberOf(int vertex) const;
    [[nodiscard]] JsonText numbersOf(std::span<const int> vertices) const;
    [[nodiscard]] JsonText cut(std::span<const int> members, std::span<const int> teeth = {}) const;
    void sum(const Weights& weights, const JsonText& cuts = JsonText::array());
    void add(std::string_view rule, std::initializer_list<JsonText> parts);

    const TourGraph& graph_;
    JsonText steps_ = JsonText::array();
    /// By edge, once one is asked for.
    std::vector<int> variables_;
    int variableCount_ = graph_.arcCount() / 2;
    int clauseCount_ = 0;
};

} // namespace chessplan::tour
