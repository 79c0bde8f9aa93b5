#pragma once

#include "core/base/budget.hpp"
#include "core/lp/sparse.hpp"

namespace chessplan {

/// Sparse Gaussian elimination of a square matrix, with pivots chosen to keep it sparse (after Markowitz).
/// One object serves many matrices, so that its memory is reused.
class Elimination {
public:
    struct Pivot {
        int row = 0;
        int column = 0;
        double value = 0;
    };

    /// Eliminates the matrix whose columns are `matrix[chosen[0]]`, `matrix[chosen[1]]`... and writes the row
    /// operations to `lower`. A singular matrix gets fewer pivots than it has rows. False when the budget runs out.
    bool run(const PackedLists<Entry>& matrix, std::span<const int> chosen, EtaFile& lower, Budget& budget);

    [[nodiscard]] const std::vector<Pivot>& pivots() const { return pivots_; }
    /// What is left of a pivot's row, without the pivot, indexed by place in `chosen`.
    [[nodiscard]] std::span<const Entry> upperRow(int row) const { return rows_[row]; }

private:
    void load(const PackedLists<Entry>& matrix, std::span<const int> chosen);
    void enqueue(int column);
    [[nodiscard]] int takeShortestColumn();
    [[nodiscard]] int bestRowOf(int column) const;
    int eliminate(int row, int column, EtaFile& lower);
    void subtractPivotRow(int row, double factor);

    PackedLists<Entry> rows_;
    /// For each column, the rows without a pivot in which it has an entry.
    PackedLists<int> columns_;
    std::vector<Pivot> pivots_;
    std::vector<char> isRowDone_;
    std::vector<char> isColumnDone_;
    /// Columns by their length. An entry whose column has since changed length is skipped.
    std::vector<std::vector<int>> columnsByLength_;
    int shortestLength_ = 0;
    std::vector<int> singletonRows_;
    std::vector<Entry> pivotRow_;
    std::vector<int> placeInPivotRow_;
    std::vector<int> lastUpdatedRow_;
    std::vector<int> sizes_;
};

} // namespace chessplan
