#pragma once

#include "core/lp/elimination.hpp"

namespace chessplan {

/// Two right-hand sides cost little more than one, since the time goes into finding the nonzeros.
using Pair [[gnu::vector_size(2 * sizeof(double))]] = double;

/// Solves equations in a basis matrix B, through sparse LU factors that follow each change of one column
/// (the Forrest-Tomlin update). A column's position in B is the row of its pivot.
class BasisFactor {
public:
    /// Factors the columns `basis` of the matrix, and reorders them by position. Where they depend on each other,
    /// some give way to slack columns: that of row r is `firstSlack + r`, and is -1 in that row.
    /// False, and unusable, when the budget runs out.
    bool build(const PackedLists<Entry>& matrix, std::vector<int>& basis, int firstSlack, Elimination& elimination,
               Budget& budget);

    /// Replaces v by the x with Bx = v. Only the values need be set; the list of nonzeros is made afresh.
    void solve(SparseVector& vector) const;
    /// As solve(), for the column that is about to enter. It solves for another vector too, and gives both results at
    /// the positions where the first is not zero.
    void solveEntering(SparseVector& vector, const SparseVector& other, std::vector<Pair>& pairs);
    /// Replaces v by the y with yB = v.
    void solveTransposed(SparseVector& vector) const;
    /// Puts the row of B's inverse for the position that is about to leave into a vector of zeros.
    void solveLeaving(int position, SparseVector& vector);
    /// Swaps the columns of the last solveLeaving() and solveEntering(). `pivot` is the latter's result at the
    /// position.
    void replace(int position, double pivot);

    [[nodiscard]] int updateCount() const { return updateCount_; }

private:
    void transposeLower();
    template <typename Value>
    void applyLower(Value* values) const;
    template <typename Value>
    void applyUpper(Value* values) const;
    template <typename Visit>
    void applyUpperTransposed(double* values, std::span<const int> positions, Visit visitNonzero) const;
    void applyLowerTransposed(SparseVector& vector) const;

    EtaFile lower_;
    EtaFile lowerByRow_;
    EtaFile updates_;
    /// The positions, in the order that makes the upper factor triangular.
    std::vector<int> order_;
    /// So many at its start have nothing above the diagonal.
    int singletons_ = 0;
    std::vector<double> inversePivots_;
    PackedLists<Entry> upperRows_;
    PackedLists<Entry> upperColumns_;
    int updateCount_ = 0;
    /// The half-solved entering column and leaving row, from which an update is made.
    std::vector<Entry> spike_;
    std::vector<Entry> leavingRow_;
    int leavingPlace_ = 0;
};

} // namespace chessplan
