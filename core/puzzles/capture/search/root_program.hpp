#pragma once

#include "core/lp/dual_simplex.hpp"
#include "core/puzzles/capture/search/improver.hpp"
#include "core/puzzles/capture/search/route_model.hpp"

#include <functional>
#include <optional>

namespace chessplan::capture {

/// The linear program of the whole problem. It holds only the legs and cuts that have turned out to matter, but its
/// bound is checked against every leg that exists.
class RootProgram {
public:
    /// Starts with the legs between neighbours, and those of the routes, so that it always has a solution.
    RootProgram(RouteModel& model, const Neighbours& neighbours, const Routes& routes);

    /// Adds cuts and legs until the bound stops rising, the standing is settled or the budget is spent.
    void tighten(Standing& standing, Improver& improver, const std::function<void()>& afterRound, Budget& budget);

    /// After tighten(): a program that allows all routes within the target. Nothing when the budget runs out.
    std::optional<LinearProgram> programFor(std::int64_t target, Budget& budget);

private:
    struct PricedLeg {
        std::int64_t reducedCost = 0;
        Leg leg;
    };

    void addDegreeRow(int layer, int node);
    bool addCuts(Budget& budget);
    bool addLegs(std::span<const PricedLeg> legs, Budget& budget);
    bool priceAndAddLegs(Standing& standing, Budget& budget);
    /// Calls `visit` with each node's legs outside the program whose reduced cost is below the limit.
    bool price(std::int64_t limit, const std::function<void(std::vector<PricedLeg>&)>& visit, Budget& budget);

    RouteModel& model_;
    const Problem& problem_;
    LinearProgram program_;
    /// By the rows' tags.
    std::vector<Cut> cuts_;
    RowWriter writer_;
    DualSimplex simplex_;
    FractionalRoutes fractional_;
    Certificate certificate_;
    /// The certificate's bound, lowered for the legs outside the program.
    std::int64_t fullBound_ = 0;
};

} // namespace chessplan::capture
