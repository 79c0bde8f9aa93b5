#pragma once

#include "core/lp/basis_factor.hpp"
#include "core/lp/linear_program.hpp"

namespace chessplan {

/// The dual simplex method, with steepest-edge pricing and a ratio test that flips bounds.
/// Every column is bounded, so any basis is a valid start and there is no first phase. It works in floating point
/// and proves nothing: its multipliers become a proof only through a SafeDualBound.
class DualSimplex {
public:
    enum class Outcome { Optimal, AboveCutoff, OutOfPivots, OutOfBudget };

    /// Solves from the program's basis, and stores the final basis in it. A program with no solution comes out as
    /// AboveCutoff. The program must not change while probe() is used.
    Outcome solve(LinearProgram& program, double cutoff, Budget& budget);

    struct Probe {
        Outcome outcome = Outcome::Optimal;
        double objective = 0;
    };
    /// After an optimal solve(): makes a few pivots with a basic column fixed, and takes them back.
    /// Only multipliers() keeps the result.
    Probe probe(int column, bool value, double cutoff, int pivots, Budget& budget);

    [[nodiscard]] double objective() const { return state_.objective; }
    /// By column, as of the last solve().
    [[nodiscard]] const std::vector<double>& values() const { return values_; }
    /// By row.
    [[nodiscard]] const std::vector<double>& multipliers() const { return multipliers_; }

private:
    /// A variable in the basis. Variables are the columns, then one slack for each row.
    struct Basic {
        double value = 0;
        double lower = 0;
        double upper = 0;
        double weight = 1;
    };
    /// All that a pivot changes.
    struct State {
        BasisFactor factor;
        std::vector<int> basis;
        std::vector<Basic> basics;
        /// By position: the square of the distance to the bounds, over the weight.
        std::vector<float> urgencies;
        std::vector<double> reducedCosts;
        /// The way that a variable may move: 1 up, -1 down, or 0 when it is basic or fixed.
        std::vector<std::int8_t> directions;
        /// Where a variable stands while it is not basic.
        std::vector<std::int8_t> restingValues;
        double objective = 0;
    };
    struct Candidate {
        int variable = 0;
        double rate = 0;
        double room = 0;
    };

    void load(const LinearProgram& program);
    void store(LinearProgram& program);
    bool refactor(Budget& budget);
    void computeReducedCosts();
    void computeValues();
    Outcome iterate(double cutoff, int pivots, Budget& budget);
    void rate(int position);
    [[nodiscard]] int chooseLeaving() const;
    std::size_t computePivotRow();
    int chooseEntering(double sign, double& slope);
    void applyFlips();
    bool pivot(int position, int entering, double sign);
    void readMultipliers(double rayLength = 0);

    const LinearProgram* program_ = nullptr;
    int columnCount_ = 0;
    int rowCount_ = 0;
    PackedLists<Entry> matrix_;
    std::vector<double> costs_;
    std::vector<double> lowers_;
    std::vector<double> uppers_;
    State state_;
    State saved_;
    bool isSaved_ = false;
    std::vector<double> values_;
    std::vector<double> multipliers_;

    Elimination elimination_;
    std::vector<double> weightsByVariable_;
    SparseVector inverseRow_;
    SparseVector pivotRow_;
    SparseVector enteringColumn_;
    SparseVector scratch_;
    /// By position, second in each pair: its row of the basis's inverse times the leaving one.
    std::vector<Pair> products_;
    std::vector<char> isListed_;
    std::vector<Candidate> candidates_;
    std::vector<int> flips_;
    double longestStep_ = 0;
};

} // namespace chessplan
