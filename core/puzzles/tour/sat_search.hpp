#pragma once

#include "core/puzzles/tour/graph.hpp"
#include "core/sat/sat_solver.hpp"

#include <unordered_map>

namespace chessplan::tour {

class SatTrace;

/// The general exact method: a SAT solver gives each vertex two edges, and each cycle closed too early is forbidden.
///
/// It may look at a region only. Vertices outside then take two edges at most, which every tour satisfies, so a region
/// with no answer refutes the whole problem.
class SatSearch {
public:
    /// A cautious estimate of the solver's memory for each vertex of the region.
    static std::size_t bytesPerVertex(const TourGraph& graph) {
        return 1'500 * std::max<std::size_t>(graph.stepCount(), 8);
    }

    /// The graph, the states and any trace must outlive it.
    SatSearch(const TourGraph& graph, std::span<const EdgeState> states, std::vector<int> region, Budget& budget,
              SatTrace* trace = nullptr);

    /// Can always tell when the region is the whole graph.
    Finding run(Budget& budget);
    [[nodiscard]] std::span<const std::uint8_t> chosen() const { return isChosen_; }
    /// The proof, after Finding::NoTour.
    [[nodiscard]] Proof proof() const;

private:
    int literalOf(int edge);
    void forbidAny(std::span<const int> literals, int count, int sign);
    void allowAtMost(std::span<const int> literals, int most);
    void constrain(int vertex);
    [[nodiscard]] std::vector<std::vector<Arc>> readCycles(Budget& budget);
    void forbidCycle(std::span<const Arc> cycle);

    const TourGraph& graph_;
    std::span<const EdgeState> states_;
    std::vector<int> region_;
    std::vector<bool> isInRegion_;
    SatTrace* trace_;
    SatSolver sat_;
    std::unordered_map<int, int> literals_;
    std::vector<std::uint8_t> isChosen_;
    std::int64_t forbiddenCycles_ = 0;
};

} // namespace chessplan::tour
