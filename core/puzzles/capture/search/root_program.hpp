#pragma once

#include "core/lp/dual_simplex.hpp"
#include "core/puzzles/capture/search/primal_heuristic.hpp"
#include "core/puzzles/capture/search/proof_log.hpp"
#include "core/puzzles/capture/search/route_model.hpp"

#include <functional>
#include <optional>

namespace chessplan::capture {

/// The linear program of the whole problem. It holds only the edges and cuts that have turned out to matter, but its
/// bound is checked against every edge that exists.
class RootProgram {
public:
    using Listener = std::function<void(const RootProgram&)>;

    /// Starts with the edges between neighbours, and those of the routes, so that it always has a solution.
    /// `beforeRaise` is called whenever it is about to raise the bound.
    RootProgram(RouteModel& model, const Neighbours& neighbours, const Routes& routes, Listener beforeRaise = {});

    /// Adds cuts and edges until the bound stops rising, the incumbent is settled or the budget is spent.
    void tighten(Incumbent& incumbent, PrimalHeuristic& heuristic, const std::function<void()>& afterRound,
                 Budget& budget);

    /// The bound as last priced, in a log that is still empty.
    void writeTo(ProofLog& log) const;
    /// After tighten(): a program that allows all routes within the target. Nothing when the budget runs out.
    std::optional<LinearProgram> programFor(std::int64_t target, Budget& budget);

private:
    struct PricedEdge {
        std::int64_t reducedCost = 0;
        Edge edge;
    };

    void addDegreeRow(int layer, int node);
    bool addCuts(Budget& budget);
    bool addEdges(std::span<const PricedEdge> edges, Budget& budget);
    bool priceAndAddEdges(Incumbent& incumbent, Budget& budget);
    /// Calls `visit` with each node's edges outside the program whose reduced cost is below the limit.
    bool price(std::int64_t limit, const std::function<void(std::vector<PricedEdge>&)>& visit, Budget& budget);

    RouteModel& model_;
    const Problem& problem_;
    Listener beforeRaise_;
    LinearProgram program_;
    /// By the rows' tags.
    std::vector<Cut> cuts_;
    RowWriter writer_;
    DualSimplex simplex_;
    FractionalRoutes fractional_;
    SafeDualBound dualBound_;
    /// The safe dual bound, lowered for the edges outside the program.
    std::int64_t fullBound_ = 0;
};

} // namespace chessplan::capture
