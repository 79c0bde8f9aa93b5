#pragma once

#include "core/base/budget.hpp"
#include "core/puzzles/capture/relaxed/problem.hpp"

#include <span>

namespace chessplan::capture {

/// A value in a solution that is within this of 0 or 1 counts as that.
constexpr double kNegligible = 1e-5;

/// A solution of the linear program: routes in which edges may be taken in part.
struct FractionalRoutes {
    struct Part {
        Edge edge;
        double value = 0;
    };

    std::vector<Part> parts;
    /// By layer and pawn: how much of the pawn falls to the layer.
    std::vector<std::vector<double>> shares;
    bool isWhole = false;
};

/// An inequality that all routes meet, over the edges of one layer or of all:
///     (edges that leave the handle) - 2 × (edges in teeth) + shareFactor × (the layer's share of the pawn) >= limit
/// There, an edge that lies in n teeth counts n / 2 times, rounded up if it leaves the handle and otherwise down.
struct Cut {
    static constexpr int kAllLayers = -1;

    int layer = 0;
    std::vector<int> handle;
    std::vector<std::vector<int>> teeth;
    int pawn = 0;
    int shareFactor = 0;
    int limit = 0;
    /// Its row has the degree equations of the handle subtracted, which leaves the edges inside the handle in place of
    /// those that leave it. That is the same inequality, and shorter for a small handle.
    bool countsInside = false;

    [[nodiscard]] bool covers(int edgeLayer) const { return layer == edgeLayer || layer == kAllLayers; }
};

/// A cut must be broken by this much to be worth a row.
constexpr double kLeastViolation = 0.02;

/// Adds cuts against loops, and against routes that join two pieces or lack one. While the budget lasts, it finds one
/// whenever one is broken, so a whole solution with no such cut is a set of real routes.
void findConnectionCuts(const Problem& problem, const FractionalRoutes& routes, std::vector<Cut>& cuts, Budget& budget);

/// Adds cuts that say that routes cross the border of a set of pawns an even number of times. It may miss some.
void findParityCuts(const Problem& problem, const FractionalRoutes& routes, std::vector<Cut>& cuts, Budget& budget);

inline std::vector<Cut> findCuts(const Problem& problem, const FractionalRoutes& routes, Budget& budget) {
    std::vector<Cut> cuts;
    findConnectionCuts(problem, routes, cuts, budget);
    findParityCuts(problem, routes, cuts, budget);
    return cuts;
}

} // namespace chessplan::capture
