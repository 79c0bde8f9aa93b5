#pragma once

#include "core/lp/dual_simplex.hpp"
#include "core/puzzles/capture/search/primal_heuristic.hpp"
#include "core/puzzles/capture/search/proof_log.hpp"
#include "core/puzzles/capture/search/route_model.hpp"

#include <optional>

namespace chessplan::capture {

/// Examines the cases of the search, for one thread. A case is a program with some columns fixed.
class NodeSolver {
public:
    struct Verdict {
        enum class Kind {
            Closed,    ///< It holds no routes within the target that beat the incumbent, or that is settled.
            Split,     ///< Both values of the column remain to be tried.
            Unfinished ///< The budget ran out.
        };

        Kind kind = Kind::Unfinished;
        int column = 0;
        bool firstValue = false;
        /// Roughly the bound with the column at the other value.
        double secondBound = 0;
    };

    NodeSolver(const RouteModel& model, Incumbent& incumbent, PrimalHeuristic& heuristic)
        : model_(model), incumbent_(incumbent), heuristic_(heuristic), writer_(model) {}

    /// Tightens the program, keeping all its routes that cost `target` or less and beat the incumbent. Any log gets
    /// the reasons, on this trail.
    Verdict examine(LinearProgram& program, std::int64_t target, Budget& budget, ProofLog* log = nullptr,
                    int trail = 0);

private:
    /// How much fixing a column has raised the bound so far, per unit of change, by the value that it was fixed to.
    struct PseudoCost {
        std::array<double, 2> gains{};
        int probes = 0;
        /// Its part in recent contradictions. Splitting where they arise keeps the search from wandering over the
        /// board.
        double blame = 0;
    };

    void logBound(const LinearProgram& program);
    bool addCuts(LinearProgram& program, Budget& budget);
    std::optional<Verdict> chooseSplit(LinearProgram& program, std::int64_t target, Budget& budget);
    [[nodiscard]] std::vector<std::pair<double, int>> rankColumns(const LinearProgram& program) const;
    [[nodiscard]] double blameOf(int tag) const { return mostBlame_ > 0 ? pseudoCosts_[tag].blame / mostBlame_ : 0; }
    void assignBlame(const LinearProgram& program, std::span<const double> multipliersBefore);
    bool provesTooDear(LinearProgram& program, int column, bool value, std::int64_t target);
    Verdict splitAnywhere(const LinearProgram& program);

    const RouteModel& model_;
    Incumbent& incumbent_;
    PrimalHeuristic& heuristic_;
    /// Of the case at hand.
    ProofLog* log_ = nullptr;
    int trail_ = 0;
    DualSimplex simplex_;
    RowWriter writer_;
    SafeDualBound dualBound_;
    FractionalRoutes fractional_;
    /// By tag.
    std::vector<PseudoCost> pseudoCosts_;
    double nextBlame_ = 1;
    double mostBlame_ = 0;
};

} // namespace chessplan::capture
