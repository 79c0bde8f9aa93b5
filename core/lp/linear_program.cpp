#include "core/lp/linear_program.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace chessplan {

std::size_t LinearProgram::bytes() const {
    return columns.capacity() * sizeof(Column) + rows.capacity() * (sizeof(Row) + sizeof(int)) +
           terms_.capacity() * sizeof(Term) + takenTags_.capacity() * sizeof(int);
}

void LinearProgram::addRow(Row row, std::span<const Term> terms) {
    rows.push_back(row);
    terms_.insert(terms_.end(), terms.begin(), terms.end());
    starts_.push_back(static_cast<int>(terms_.size()));
}

void LinearProgram::forgetBasis() {
    for (Column& column : columns) {
        column.isBasic = false;
    }
    for (Row& row : rows) {
        row.isBasic = true;
        row.weight = 1;
    }
}

std::vector<LinearProgram::Row> LinearProgram::takeRows() {
    starts_.resize(1);
    terms_.clear();
    return std::exchange(rows, {});
}

bool LinearProgram::fixDearColumns(std::span<const std::int64_t> reducedCosts, std::int64_t slack) {
    bool hasFixed = false;
    for (int column = 0; column < columnCount(); ++column) {
        if (std::abs(reducedCosts[column]) > slack && !columns[column].isFixed()) {
            columns[column].fix(reducedCosts[column] < 0);
            hasFixed = true;
        }
    }
    return hasFixed;
}

void LinearProgram::propagate() {
    for (int row = 0; row < rowCount() && rows[row].isEquation; ++row) {
        int least = 0;
        int most = 0;
        for (const auto [column, coefficient] : termsOf(row)) {
            least += coefficient * (coefficient > 0 ? columns[column].lower : columns[column].upper);
            most += coefficient * (coefficient > 0 ? columns[column].upper : columns[column].lower);
        }
        const int roomAbove = rows[row].limit - least;
        const int roomBelow = most - rows[row].limit;
        if (std::min(roomAbove, roomBelow) >= 2) {
            continue;
        }
        for (const auto [column, coefficient] : termsOf(row)) {
            if (!columns[column].isFixed() && std::abs(coefficient) > std::min(roomAbove, roomBelow)) {
                columns[column].fix((coefficient > 0) == (roomBelow < roomAbove));
            }
        }
    }
}

void LinearProgram::dropIdleRows(int idleSolves) {
    int keptRows = 0;
    int keptTerms = 0;
    for (int row = 0; row < rowCount(); ++row) {
        if (!rows[row].isEquation && rows[row].isBasic && rows[row].idleSolves >= idleSolves) {
            continue;
        }
        const std::span<const Term> terms = termsOf(row);
        if (keptRows != row) {
            std::ranges::copy(terms, terms_.begin() + keptTerms);
        }
        starts_[keptRows] = keptTerms;
        rows[keptRows++] = rows[row];
        keptTerms += static_cast<int>(terms.size());
    }
    rows.resize(keptRows);
    starts_.resize(keptRows + 1);
    starts_.back() = keptTerms;
    terms_.resize(keptTerms);
}

void LinearProgram::shrink() {
    constexpr int kGoneAtZero = -1;
    constexpr int kGoneAtOne = -2;
    std::vector<int> newIndex(columns.size());
    int keptColumns = 0;
    for (int index = 0; index < columnCount(); ++index) {
        const Column column = columns[index];
        if (column.isBasic || !column.isFixed()) {
            columns[keptColumns] = column;
            newIndex[index] = keptColumns++;
        } else if (column.lower == 1) {
            newIndex[index] = kGoneAtOne;
            takenTags_.push_back(column.tag);
            takenCost_ += column.cost;
        } else {
            newIndex[index] = kGoneAtZero;
        }
    }
    columns.resize(keptColumns);

    int keptRows = 0;
    int keptTerms = 0;
    for (int index = 0; index < rowCount(); ++index) {
        Row row = rows[index];
        const int start = keptTerms;
        int least = 0;
        for (const auto [column, coefficient] : termsOf(index)) {
            if (newIndex[column] >= 0) {
                terms_[keptTerms++] = {newIndex[column], coefficient};
                least += std::min(coefficient, 0);
            } else if (newIndex[column] == kGoneAtOne) {
                row.limit -= coefficient;
            }
        }
        const bool alwaysHolds = row.isEquation ? keptTerms == start && row.limit == 0 : least >= row.limit;
        if (alwaysHolds && row.isBasic) {
            keptTerms = start;
        } else {
            starts_[keptRows] = start;
            rows[keptRows++] = row;
        }
    }
    rows.resize(keptRows);
    starts_.resize(keptRows + 1);
    starts_.back() = keptTerms;
    terms_.resize(keptTerms);
}

void SafeDualBound::compute(const LinearProgram& program, std::span<const double> rowMultipliers) {
    // Multipliers so wild that the sums could overflow (or that are no numbers) give way to zeros.
    constexpr double kLargestSum = 0x1p36;
    double largestSum = 0;
    for (int row = 0; row < program.rowCount(); ++row) {
        if (rowMultipliers[row] != 0) {
            std::int64_t size = std::abs(program.rows[row].limit) + 4;
            for (const LinearProgram::Term term : program.termsOf(row)) {
                size += std::abs(term.coefficient);
            }
            largestSum += std::abs(rowMultipliers[row]) * static_cast<double>(size);
        }
    }
    const bool isTame = largestSum < kLargestSum;

    reducedCosts.resize(program.columns.size());
    std::ranges::transform(program.columns, reducedCosts.begin(),
                           [](const LinearProgram::Column& column) { return column.cost * kUnit; });
    multipliers.assign(program.rows.size(), 0);
    bound = program.takenCost() * kUnit;
    for (int row = 0; isTame && row < program.rowCount(); ++row) {
        const auto multiplier = static_cast<std::int64_t>(rowMultipliers[row] * kUnit);
        if (multiplier > 0 || (multiplier < 0 && program.rows[row].isEquation)) {
            multipliers[row] = multiplier;
            bound += multiplier * program.rows[row].limit;
            for (const auto [column, coefficient] : program.termsOf(row)) {
                reducedCosts[column] -= multiplier * coefficient;
            }
        }
    }
    for (int column = 0; column < program.columnCount(); ++column) {
        const std::int64_t cost = reducedCosts[column];
        bound += cost * (cost < 0 ? program.columns[column].upper : program.columns[column].lower);
    }
}

} // namespace chessplan
