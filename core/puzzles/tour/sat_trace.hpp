#pragma once

#include "core/platform/memory_file.hpp"
#include "core/puzzles/tour/steps.hpp"

namespace chessplan::tour {

/// Turns a SAT search into steps: first its counters and the exits of its cycles, and then CaDiCaL's own DRAT proof.
/// The verifier's propagation stands in for the other clauses. Literals are the SAT solver's.
class SatTrace {
public:
    /// The steps must outlive it, and it must outlive the search.
    explicit SatTrace(Steps& steps) : steps_(steps) {}

    /// For the proof, as text.
    [[nodiscard]] std::FILE* file() const { return proof_.stream(); }
    /// The next variable stands for this edge.
    void nameEdge(int edge) { variables_.push_back(steps_.variableOf(edge)); }
    /// The counter's variables follow the last that was named, one for each option and each edge that is wanted.
    void nameCounter(int vertex, std::span<const int> fixed, std::span<const int> options);
    /// The clause holds the exits from the cycle's vertices of this colour.
    void addExits(std::span<const Arc> cycle, bool dark, std::span<const int> clause);
    /// After the search has found no tour. False when the budget runs out, or the proof is too long.
    bool addProof(Budget& budget);

private:
    /// In the verifier's numbers, and sorted.
    [[nodiscard]] std::vector<int> oppositesOf(std::span<const int> clause) const;

    Steps& steps_;
    /// The verifier's, by the SAT solver's.
    std::vector<int> variables_{0};
    MemoryFile proof_;
};

} // namespace chessplan::tour
