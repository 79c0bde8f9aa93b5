#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace chessplan {

/// Minimise the cost of columns between 0 and 1, subject to rows "sum = limit" or "sum >= limit", all in whole numbers.
/// It holds a basis too, so a copy is all that is needed to go on solving, later or on another thread.
class LinearProgram {
public:
    struct Term {
        int column = 0;
        int coefficient = 0;
    };
    struct Column {
        /// The caller's name for the column, which outlasts shrink().
        int tag = 0;
        int cost = 0;
        /// Added to the cost in the simplex method alone, to break ties.
        float perturbation = 0;
        /// The steepest-edge weight, while basic.
        float weight = 1;
        std::int8_t lower = 0;
        std::int8_t upper = 1;
        bool isBasic = false;
        bool isAtUpper = false;

        [[nodiscard]] bool isFixed() const { return lower == upper; }
        void fix(bool value) { lower = upper = value ? 1 : 0; }
    };
    struct Row {
        int tag = 0;
        int limit = 0;
        float weight = 1;
        bool isEquation = false;
        /// Whether the row's slack is in the basis.
        bool isBasic = true;
        /// The number of solves in a row that ended with the slack in the basis.
        std::int16_t idleSolves = 0;
    };

    std::vector<Column> columns;
    std::vector<Row> rows;

    [[nodiscard]] int columnCount() const { return static_cast<int>(columns.size()); }
    [[nodiscard]] int rowCount() const { return static_cast<int>(rows.size()); }
    [[nodiscard]] std::size_t termCount() const { return terms_.size(); }
    [[nodiscard]] std::span<const Term> termsOf(int row) const {
        return {terms_.data() + starts_[row], terms_.data() + starts_[row + 1]};
    }
    /// The tags of the columns that were removed with the value 1, and what they cost.
    [[nodiscard]] const std::vector<int>& takenTags() const { return takenTags_; }
    [[nodiscard]] std::int64_t takenCost() const { return takenCost_; }
    [[nodiscard]] std::size_t bytes() const;

    void addRow(Row row, std::span<const Term> terms);
    /// After a change of costs, which may leave the basis with multipliers of the wrong sign.
    void forgetBasis();
    /// Drops every row's terms, for the caller to give them again with addRow().
    std::vector<Row> takeRows();
    /// Fixes at its cheaper end each column whose reduced cost is larger in size than the slack, and says if any is.
    bool fixDearColumns(std::span<const std::int64_t> reducedCosts, std::int64_t slack);
    /// Fixes the columns whose value an equation forces. The equations must be the first rows.
    void propagate();
    /// Removes the inequalities that have been idle for this many solves. The basis stays valid.
    void dropIdleRows(int idleSolves);
    /// Removes the fixed columns outside the basis, and the rows that no longer say anything. The basis stays valid.
    void shrink();

private:
    std::vector<int> starts_{0};
    std::vector<Term> terms_;
    std::vector<int> takenTags_;
    std::int64_t takenCost_ = 0;
};

/// A lower bound that holds whatever rounding errors went into the multipliers behind it: they are rounded to
/// multiples of 1/kUnit, and the rest is whole-number arithmetic. Every figure here is in units of 1/kUnit.
struct SafeDualBound {
    static constexpr std::int64_t kUnit = std::int64_t{1} << 24;

    std::int64_t bound = 0;
    std::vector<std::int64_t> multipliers;
    /// Moving a column off its cheaper end raises the bound by the size of this.
    std::vector<std::int64_t> reducedCosts;

    /// Valid for any multipliers at all, one for each row.
    void compute(const LinearProgram& program, std::span<const double> rowMultipliers);
    [[nodiscard]] bool rulesOut(std::int64_t cost) const { return bound > cost * kUnit; }
};

} // namespace chessplan
