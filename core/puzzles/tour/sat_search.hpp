#pragma once

#include "core/puzzles/tour/graph.hpp"

#include <unordered_map>

namespace CaDiCaL {
class Solver;
}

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
    ~SatSearch();

    /// Can always tell when the region is the whole graph.
    Finding run(Budget& budget);
    [[nodiscard]] std::span<const std::uint8_t> chosen() const { return isChosen_; }
    /// The proof, after Finding::NoTour.
    [[nodiscard]] Proof proof() const;

private:
    class Watcher;

    template <typename Call>
    auto guarded(const Call& call);
    void add(int literal);
    int literalOf(int edge);
    void addClause(std::span<const int> literals);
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
    std::unique_ptr<Watcher> watcher_;
    std::unique_ptr<CaDiCaL::Solver> solver_;
    std::unordered_map<int, int> literals_;
    int variableCount_ = 0;
    std::vector<std::uint8_t> isChosen_;
    std::int64_t forbiddenCycles_ = 0;
};

} // namespace chessplan::tour
