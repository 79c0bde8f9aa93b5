#include "core/lp/dual_simplex.hpp"

#include <limits>

namespace chessplan {
namespace {

constexpr double kNoUpperBound = 1e30;
constexpr double kValueTolerance = 1e-6;
constexpr double kCostTolerance = 1e-9;
constexpr double kSmallestRate = 1e-7;
constexpr double kSmallestWeight = 1e-4;
constexpr int kUpdatesPerFactor = 64;

} // namespace

DualSimplex::Outcome DualSimplex::solve(LinearProgram& program, double cutoff, Budget& budget) {
    load(program);
    if (!budget.spend(program.termCount() + program.columns.size()) || !refactor(budget)) {
        return Outcome::OutOfBudget;
    }
    // Far more than a solve takes, unless it cycles.
    const Outcome outcome = iterate(cutoff, 1000 + 20 * rowCount_, budget);
    if (outcome != Outcome::OutOfBudget) {
        store(program);
    }
    return outcome;
}

DualSimplex::Probe DualSimplex::probe(int column, bool value, double cutoff, int pivots, Budget& budget) {
    if (!isSaved_) {
        // Better once now than once in every probe.
        if (state_.factor.updateCount() + pivots >= kUpdatesPerFactor && !refactor(budget)) {
            return {Outcome::OutOfBudget};
        }
        saved_ = state_;
        isSaved_ = true;
    }
    const auto position = static_cast<int>(std::ranges::find(state_.basis, column) - state_.basis.begin());
    if (position == rowCount_) {
        return {Outcome::OutOfPivots, state_.objective};
    }
    const Basic free = state_.basics[position];
    lowers_[column] = uppers_[column] = state_.basics[position].lower = state_.basics[position].upper = value ? 1 : 0;
    rate(position);
    const Outcome outcome = iterate(cutoff, pivots, budget);
    const Probe result{outcome, outcome == Outcome::AboveCutoff ? cutoff : state_.objective};
    lowers_[column] = free.lower;
    uppers_[column] = free.upper;
    state_ = saved_;
    budget.spend(rowCount_);
    return result;
}

void DualSimplex::load(const LinearProgram& program) {
    program_ = &program;
    isSaved_ = false;
    columnCount_ = program.columnCount();
    rowCount_ = program.rowCount();
    const int variableCount = columnCount_ + rowCount_;
    std::vector<int> sizes(variableCount, 1);
    std::fill_n(sizes.begin(), columnCount_, 0);
    for (int row = 0; row < rowCount_; ++row) {
        for (const LinearProgram::Term term : program.termsOf(row)) {
            ++sizes[term.column];
        }
    }
    matrix_.reset(sizes, 0);
    costs_.assign(variableCount, 0);
    lowers_.assign(variableCount, 0);
    uppers_.resize(variableCount);
    weightsByVariable_.assign(variableCount, 1);
    state_.restingValues.assign(variableCount, 0);
    state_.basis.clear();
    state_.basics.clear();
    for (int index = 0; index < columnCount_; ++index) {
        const LinearProgram::Column& column = program.columns[index];
        costs_[index] = static_cast<double>(column.cost) + column.perturbation;
        lowers_[index] = column.lower;
        uppers_[index] = column.upper;
        state_.restingValues[index] = column.isAtUpper ? column.upper : column.lower;
        if (column.isBasic) {
            state_.basis.push_back(index);
            state_.basics.push_back({0, lowers_[index], uppers_[index], column.weight});
        }
    }
    for (int row = 0; row < rowCount_; ++row) {
        for (const auto [column, coefficient] : program.termsOf(row)) {
            matrix_.add(column, {row, static_cast<double>(coefficient)});
        }
        const int slack = columnCount_ + row;
        matrix_.add(slack, {row, -1});
        uppers_[slack] = program.rows[row].isEquation ? 0 : kNoUpperBound;
        if (program.rows[row].isBasic) {
            state_.basis.push_back(slack);
            state_.basics.push_back({0, 0, uppers_[slack], program.rows[row].weight});
        }
    }
    for (SparseVector* vector : {&inverseRow_, &enteringColumn_, &scratch_}) {
        vector->reset(rowCount_);
    }
    pivotRow_.reset(variableCount);
    isListed_.assign(variableCount, 0);
    candidates_.resize(variableCount + 1);
}

void DualSimplex::store(LinearProgram& program) {
    values_.resize(columnCount_);
    for (int index = 0; index < columnCount_; ++index) {
        values_[index] = state_.restingValues[index];
        program.columns[index].isBasic = false;
        program.columns[index].isAtUpper = state_.restingValues[index] == 1;
    }
    for (LinearProgram::Row& row : program.rows) {
        row.isBasic = false;
    }
    for (int position = 0; position < rowCount_; ++position) {
        const int variable = state_.basis[position];
        const auto weight = static_cast<float>(state_.basics[position].weight);
        if (variable < columnCount_) {
            values_[variable] = state_.basics[position].value;
            program.columns[variable].isBasic = true;
            program.columns[variable].weight = weight;
        } else {
            program.rows[variable - columnCount_].isBasic = true;
            program.rows[variable - columnCount_].weight = weight;
        }
    }
    for (LinearProgram::Row& row : program.rows) {
        row.idleSolves = static_cast<std::int16_t>(row.isBasic ? std::min(row.idleSolves + 1, 1000) : 0);
    }
}

bool DualSimplex::refactor(Budget& budget) {
    for (int position = 0; position < rowCount_; ++position) {
        weightsByVariable_[state_.basis[position]] = state_.basics[position].weight;
    }
    if (!state_.factor.build(matrix_, state_.basis, columnCount_, elimination_, budget)) {
        return false;
    }
    for (int position = 0; position < rowCount_; ++position) {
        const int variable = state_.basis[position];
        state_.basics[position] = {0, lowers_[variable], uppers_[variable], weightsByVariable_[variable]};
    }
    computeReducedCosts();
    computeValues();
    return budget.spend(program_->termCount() / 2 + 4 * costs_.size());
}

void DualSimplex::computeReducedCosts() {
    for (int position = 0; position < rowCount_; ++position) {
        scratch_.values[position] = costs_[state_.basis[position]];
    }
    state_.factor.solveTransposed(scratch_);
    std::vector<double>& reduced = state_.reducedCosts;
    reduced = costs_;
    for (const int row : scratch_.nonzeros()) {
        const double multiplier = scratch_.values[row];
        for (const auto [column, coefficient] : program_->termsOf(row)) {
            reduced[column] -= multiplier * coefficient;
        }
        reduced[columnCount_ + row] = multiplier;
    }
    scratch_.clear();

    state_.directions.resize(costs_.size());
    for (std::size_t variable = 0; variable < costs_.size(); ++variable) {
        std::int8_t& resting = state_.restingValues[variable];
        if (lowers_[variable] == uppers_[variable]) {
            state_.directions[variable] = 0;
            continue;
        }
        if (uppers_[variable] == kNoUpperBound) {
            reduced[variable] = std::max(reduced[variable], 0.0);
        } else if (std::abs(reduced[variable]) > 10 * kCostTolerance) {
            resting = reduced[variable] < 0 ? 1 : 0;
        }
        state_.directions[variable] = resting == 1 ? -1 : 1;
    }
    for (const int variable : state_.basis) {
        reduced[variable] = 0;
        state_.directions[variable] = state_.restingValues[variable] = 0;
    }
}

void DualSimplex::computeValues() {
    for (int row = 0; row < rowCount_; ++row) {
        scratch_.values[row] = program_->rows[row].limit;
    }
    state_.objective = static_cast<double>(program_->takenCost());
    for (int column = 0; column < columnCount_; ++column) {
        if (state_.restingValues[column] == 1) {
            state_.objective += costs_[column];
            for (const auto& [row, value] : matrix_[column]) {
                scratch_.values[row] -= value;
            }
        }
    }
    state_.factor.solve(scratch_);
    state_.urgencies.resize(rowCount_);
    for (int position = 0; position < rowCount_; ++position) {
        state_.basics[position].value = scratch_.values[position];
        state_.objective += costs_[state_.basis[position]] * scratch_.values[position];
        rate(position);
    }
    scratch_.clear();
}

DualSimplex::Outcome DualSimplex::iterate(double cutoff, int pivots, Budget& budget) {
    for (;; --pivots) {
        const int position = chooseLeaving();
        if (state_.objective > cutoff || position < 0 || pivots == 0) {
            readMultipliers();
            return state_.objective > cutoff ? Outcome::AboveCutoff
                   : position < 0            ? Outcome::Optimal
                                             : Outcome::OutOfPivots;
        }
        const Basic& leaving = state_.basics[position];
        const double sign = leaving.value > leaving.upper ? 1 : -1;
        double slope = sign > 0 ? leaving.value - leaving.upper : leaving.lower - leaving.value;
        inverseRow_.clear();
        state_.factor.solveLeaving(position, inverseRow_);
        const std::size_t work = computePivotRow();
        const int entering = chooseEntering(sign, slope);
        if (entering < 0) {
            // No solution: along this row the bound rises for ever, so go far enough to pass the cutoff.
            readMultipliers(sign * (longestStep_ + (cutoff - state_.objective + 1) / slope));
            return Outcome::AboveCutoff;
        }
        const bool isSound = pivot(position, entering, sign);
        if (!budget.spend(work / 2 + rowCount_ + 8 * (enteringColumn_.count + inverseRow_.count)) ||
            ((!isSound || state_.factor.updateCount() >= kUpdatesPerFactor) && !refactor(budget))) {
            return Outcome::OutOfBudget;
        }
    }
}

void DualSimplex::rate(int position) {
    const Basic& basic = state_.basics[position];
    const double excess = std::max(basic.lower - basic.value, basic.value - basic.upper);
    state_.urgencies[position] = excess > kValueTolerance ? static_cast<float>(excess * excess / basic.weight) : 0;
}

int DualSimplex::chooseLeaving() const {
    // Floats that are not negative sort as their bits do, and a maximum of whole numbers is vectorised.
    std::int32_t most = 0;
    for (const float urgency : state_.urgencies) {
        most = std::max(most, std::bit_cast<std::int32_t>(urgency));
    }
    const auto isMost = [most](float urgency) { return std::bit_cast<std::int32_t>(urgency) == most; };
    return most == 0 ? -1 : static_cast<int>(std::ranges::find_if(state_.urgencies, isMost) - state_.urgencies.begin());
}

std::size_t DualSimplex::computePivotRow() {
    pivotRow_.clear();
    double* values = pivotRow_.values.data();
    int* places = pivotRow_.places.data();
    char* isListed = isListed_.data();
    std::size_t work = 0;
    for (const int row : inverseRow_.nonzeros()) {
        const double factor = inverseRow_.values[row];
        const std::span<const LinearProgram::Term> terms = program_->termsOf(row);
        for (const auto [column, coefficient] : terms) {
            values[column] += factor * coefficient;
            *places = column;
            places += 1 - isListed[column];
            isListed[column] = 1;
        }
        values[columnCount_ + row] = -factor;
        *places++ = columnCount_ + row;
        work += terms.size();
    }
    pivotRow_.count = static_cast<int>(places - pivotRow_.places.data());
    return work + 2 * pivotRow_.count;
}

// Passes over the variables whose reduced costs reach zero first, flipping them to their other bound, for as long as
// the objective still rises. Among near ties it takes the largest pivot (Harris's rule).
int DualSimplex::chooseEntering(double sign, double& slope) {
    Candidate* const first = candidates_.data();
    Candidate* last = first;
    for (const int variable : pivotRow_.nonzeros()) {
        isListed_[variable] = 0;
        const double direction = state_.directions[variable];
        *last = {variable, sign * direction * pivotRow_.values[variable], direction * state_.reducedCosts[variable]};
        last += last->rate > kSmallestRate ? 1 : 0;
    }
    flips_.clear();
    longestStep_ = 0;
    while (last != first) {
        double step = std::numeric_limits<double>::infinity();
        int nearest = -1;
        for (const Candidate& candidate : std::span(first, last)) {
            const double ratio = (std::max(candidate.room, 0.0) + kCostTolerance) / candidate.rate;
            nearest = ratio < step ? candidate.variable : nearest;
            step = std::min(step, ratio);
        }
        const std::size_t earlierFlips = flips_.size();
        Candidate best;
        double drop = 0;
        for (Candidate* candidate = first; candidate != last;) {
            // So that the loop ends, the nearest passes however the product is rounded, and so does what is no number.
            if (!(candidate->room > step * candidate->rate) || candidate->variable == nearest) {
                drop += candidate->rate * uppers_[candidate->variable];
                best = candidate->rate > best.rate ? *candidate : best;
                flips_.push_back(candidate->variable);
                *candidate = *--last;
            } else {
                ++candidate;
            }
        }
        if (slope - drop <= kValueTolerance) {
            flips_.resize(earlierFlips);
            return best.variable;
        }
        slope -= drop;
        longestStep_ = step;
    }
    return -1;
}

void DualSimplex::applyFlips() {
    for (const int variable : flips_) {
        const std::int8_t direction = state_.directions[variable];
        state_.objective += direction * state_.reducedCosts[variable];
        state_.restingValues[variable] = direction > 0 ? 1 : 0;
        state_.directions[variable] = static_cast<std::int8_t>(-direction);
        for (const auto& [row, value] : matrix_[variable]) {
            scratch_.values[row] += direction * value;
        }
    }
    state_.factor.solve(scratch_);
    for (const int position : scratch_.nonzeros()) {
        state_.basics[position].value -= scratch_.values[position];
        rate(position);
    }
    scratch_.clear();
}

// Says whether the factors can still be trusted.
bool DualSimplex::pivot(int position, int entering, double sign) {
    enteringColumn_.clear();
    for (const auto& [row, value] : matrix_[entering]) {
        enteringColumn_.values[row] = value;
    }
    state_.factor.solveEntering(enteringColumn_, inverseRow_, products_);
    const double pivotValue = enteringColumn_.values[position];
    if (std::abs(pivotValue - pivotRow_.values[entering]) > 1e-5 * std::abs(pivotValue)) {
        return false;
    }
    if (!flips_.empty()) {
        applyFlips();
    }
    Basic& basic = state_.basics[position];
    const double bound = sign > 0 ? basic.upper : basic.lower;
    const double step = (basic.value - bound) / pivotValue;
    const bool hasRightSign = state_.reducedCosts[entering] * state_.directions[entering] > 0;
    const double dualStep = hasRightSign ? state_.reducedCosts[entering] / pivotValue : 0;
    state_.objective += dualStep * pivotValue * step;
    for (const int variable : pivotRow_.nonzeros()) {
        state_.reducedCosts[variable] -= dualStep * pivotRow_.values[variable];
    }
    const int leaving = state_.basis[position];
    state_.reducedCosts[leaving] = -dualStep;
    state_.restingValues[leaving] = static_cast<std::int8_t>(bound);
    state_.directions[leaving] = static_cast<std::int8_t>(basic.lower == basic.upper ? 0 : -sign);

    double weight = 0;
    for (const int row : inverseRow_.nonzeros()) {
        weight += inverseRow_.values[row] * inverseRow_.values[row];
    }
    const double inversePivot = 1 / pivotValue;
    for (const int other : enteringColumn_.nonzeros()) {
        Basic& changed = state_.basics[other];
        const double ratio = enteringColumn_.values[other] * inversePivot;
        changed.value -= step * enteringColumn_.values[other];
        changed.weight = std::max(changed.weight + ratio * (ratio * weight - 2 * products_[other][1]), kSmallestWeight);
        rate(other);
    }

    basic = {state_.restingValues[entering] + step, lowers_[entering], uppers_[entering],
             std::max(weight * inversePivot * inversePivot, kSmallestWeight)};
    rate(position);
    state_.basis[position] = entering;
    state_.reducedCosts[entering] = 0;
    state_.directions[entering] = state_.restingValues[entering] = 0;
    state_.factor.replace(position, pivotValue);
    return std::abs(pivotValue) > 1e-4;
}

void DualSimplex::readMultipliers(double rayLength) {
    multipliers_.assign(state_.reducedCosts.begin() + columnCount_, state_.reducedCosts.end());
    if (rayLength != 0) {
        for (const int row : inverseRow_.nonzeros()) {
            multipliers_[row] += rayLength * inverseRow_.values[row];
        }
    }
}

} // namespace chessplan
