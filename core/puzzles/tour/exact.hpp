#pragma once

#include "core/puzzles/tour/link_graph.hpp"

#include <memory>
#include <unordered_map>

namespace CaDiCaL {
class Solver;
}

namespace chessplan::tour {

/// The general exact method: a SAT solver gives each node two links, and each loop that it closes early is forbidden.
///
/// It may look at a region only. Nodes outside then take two links at most, which every tour satisfies, so a region
/// with no answer refutes the whole errand.
class ExactSearch {
public:
    /// A cautious estimate of the solver's memory for each node of the region.
    static constexpr std::size_t kBytesPerNode = 12'000;

    /// The graph and the states must outlive it.
    ExactSearch(const LinkGraph& graph, std::span<const LinkState> states, std::vector<int> region, Budget& budget);
    ~ExactSearch();

    /// Can always tell when the region is the whole graph.
    Finding run(Budget& budget);
    [[nodiscard]] std::span<const std::uint8_t> chosen() const { return isChosen_; }
    /// The proof, after Finding::NoTour.
    [[nodiscard]] Reason reason() const;

private:
    class Watcher;

    int literalOf(int link);
    void addClause(std::span<const int> literals);
    void forbidAny(std::span<const int> literals, int count, int sign);
    void allowAtMost(std::span<const int> literals, int most);
    void constrain(int node);
    [[nodiscard]] std::vector<std::vector<Arc>> readLoops(Budget& budget);
    void forbidLoop(std::span<const Arc> loop);

    const LinkGraph& graph_;
    std::span<const LinkState> states_;
    std::vector<int> region_;
    std::vector<bool> isInRegion_;
    std::unique_ptr<Watcher> watcher_;
    std::unique_ptr<CaDiCaL::Solver> solver_;
    std::unordered_map<int, int> literals_;
    int variableCount_ = 0;
    std::vector<std::uint8_t> isChosen_;
    std::int64_t forbiddenLoops_ = 0;
};

} // namespace chessplan::tour
