#include "core/lp/basis_factor.hpp"

#include <cmath>
#include <ranges>

namespace chessplan {
namespace {

bool matters(double value) {
    return std::abs(value) > kTiny;
}
bool matters(Pair pair) {
    return std::abs(pair[0]) + std::abs(pair[1]) > kTiny;
}

} // namespace

bool BasisFactor::build(const PackedLists<Entry>& matrix, std::vector<int>& basis, int firstSlack,
                        Elimination& elimination, Budget& budget) {
    if (!elimination.run(matrix, basis, lower_, budget)) {
        return false;
    }
    const int size = static_cast<int>(basis.size());
    std::vector<int> positionOf(size, -1);
    std::vector<int> reordered(size, -1);
    std::vector<int> rowSizes(size);
    std::vector<int> columnSizes(size);
    order_.clear();
    inversePivots_.assign(size, -1);
    for (const auto& [row, column, value] : elimination.pivots()) {
        positionOf[column] = row;
        reordered[row] = basis[column];
        inversePivots_[row] = 1 / value;
        order_.push_back(row);
    }
    const auto forEachUpperEntry = [&](auto visit) {
        for (const Elimination::Pivot& pivot : elimination.pivots()) {
            for (const auto& [column, value] : elimination.upperRow(pivot.row)) {
                if (positionOf[column] >= 0 && std::abs(value) > kTiny) {
                    visit(pivot.row, positionOf[column], value);
                }
            }
        }
    };
    forEachUpperEntry([&](int row, int position, double) {
        ++rowSizes[row];
        ++columnSizes[position];
    });
    upperRows_.reset(rowSizes, 2);
    upperColumns_.reset(columnSizes, 0);
    forEachUpperEntry([&](int row, int position, double value) {
        upperRows_.add(row, {position, value});
        upperColumns_.add(position, {row, value});
    });
    for (int row = 0; row < size; ++row) {
        if (reordered[row] < 0) {
            reordered[row] = firstSlack + row;
            order_.push_back(row);
        }
    }
    basis = std::move(reordered);
    singletons_ = static_cast<int>(
        std::ranges::find_if(order_, [&](int position) { return columnSizes[position] > 0; }) - order_.begin());
    transposeLower();
    updates_.clear();
    updateCount_ = 0;
    return true;
}

template <typename Value>
void BasisFactor::applyLower(Value* values) const {
    for (int eta = 0; eta < lower_.size(); ++eta) {
        if (const Value factor = values[lower_.pivots[eta]]; matters(factor)) {
            for (const auto& [index, value] : lower_[eta]) {
                values[index] -= factor * value;
            }
        }
    }
    for (int eta = 0; eta < updates_.size(); ++eta) {
        Value sum{};
        for (const auto& [index, value] : updates_[eta]) {
            sum += values[index] * value;
        }
        values[updates_.pivots[eta]] += sum;
    }
}

/// Leaves each value to be divided by its pivot.
template <typename Value>
void BasisFactor::applyUpper(Value* values) const {
    for (const int position : std::views::reverse(std::span(order_).subspan(singletons_))) {
        if (matters(values[position])) {
            const Value factor = values[position] * inversePivots_[position];
            for (const auto& [index, value] : upperColumns_[position]) {
                values[index] -= factor * value;
            }
        }
    }
}

void BasisFactor::solve(SparseVector& vector) const {
    applyLower(vector.values.data());
    applyUpper(vector.values.data());
    std::ranges::transform(vector.values, inversePivots_, vector.values.begin(), std::multiplies());
    vector.listNonzeros();
}

void BasisFactor::solveEntering(SparseVector& vector, const SparseVector& other, std::vector<Pair>& pairs) {
    const int size = static_cast<int>(order_.size());
    pairs.resize(size);
    Pair* const both = pairs.data();
    double* const values = vector.values.data();
    const auto listNonzeros = [&, places = vector.places.data()] {
        int count = 0;
        for (int position = 0; position < size; ++position) {
            places[count] = position;
            count += matters(both[position][0]) ? 1 : 0;
        }
        vector.count = count;
    };
    for (int position = 0; position < size; ++position) {
        both[position] = Pair{values[position], other.values[position]};
    }
    applyLower(both);
    listNonzeros();
    spike_.resize(vector.count);
    std::ranges::transform(vector.nonzeros(), spike_.begin(), [both](int position) {
        return Entry{position, both[position][0]};
    });
    applyUpper(both);
    listNonzeros();
    std::fill_n(values, size, 0);
    for (const int position : vector.nonzeros()) {
        both[position] *= inversePivots_[position];
        values[position] = both[position][0];
    }
}

template <typename Visit>
void BasisFactor::applyUpperTransposed(double* values, std::span<const int> positions, Visit visitNonzero) const {
    for (const int position : positions) {
        if (std::abs(values[position]) > kTiny) {
            const double factor = values[position] *= inversePivots_[position];
            visitNonzero(position, factor);
            for (const auto& [index, value] : upperRows_[position]) {
                values[index] -= factor * value;
            }
        }
    }
}

void BasisFactor::applyLowerTransposed(SparseVector& vector) const {
    double* values = vector.values.data();
    for (int eta = updates_.size() - 1; eta >= 0; --eta) {
        if (const double factor = values[updates_.pivots[eta]]; std::abs(factor) > kTiny) {
            for (const auto& [index, value] : updates_[eta]) {
                values[index] += factor * value;
            }
        }
    }
    for (int eta = lowerByRow_.size() - 1; eta >= 0; --eta) {
        if (const double factor = values[lowerByRow_.pivots[eta]]; std::abs(factor) > kTiny) {
            for (const auto& [index, value] : lowerByRow_[eta]) {
                values[index] -= factor * value;
            }
        }
    }
    vector.listNonzeros();
}

void BasisFactor::solveTransposed(SparseVector& vector) const {
    applyUpperTransposed(vector.values.data(), order_, [](int, double) {});
    applyLowerTransposed(vector);
}

void BasisFactor::solveLeaving(int position, SparseVector& vector) {
    vector.values[position] = 1;
    leavingRow_.clear();
    leavingPlace_ = static_cast<int>(std::ranges::find(order_, position) - order_.begin());
    applyUpperTransposed(vector.values.data(), std::span(order_).subspan(leavingPlace_), [&](int index, double value) {
        leavingRow_.push_back({index, value});
    });
    applyLowerTransposed(vector);
}

void BasisFactor::replace(int position, double pivot) {
    const auto isAtPosition = [position](const Entry& entry) { return entry.index == position; };
    for (const Entry& entry : upperRows_[position]) {
        upperColumns_.extract(entry.index, isAtPosition);
    }
    for (const Entry& entry : upperColumns_[position]) {
        upperRows_.extract(entry.index, isAtPosition);
    }
    upperRows_.clear(position);
    upperColumns_.clear(position);
    upperColumns_.reserve(position, static_cast<int>(spike_.size()));
    for (const Entry& entry : spike_) {
        if (entry.index != position) {
            upperColumns_.add(position, entry);
            upperRows_.add(entry.index, {position, entry.value});
        }
    }
    const double oldPivot = 1 / inversePivots_[position];
    for (const auto& [index, value] : leavingRow_) {
        if (index != position) {
            updates_.entries.push_back({index, value * oldPivot});
        }
    }
    updates_.close(position);
    inversePivots_[position] /= pivot;
    singletons_ -= leavingPlace_ < singletons_ ? 1 : 0;
    order_.erase(order_.begin() + leavingPlace_);
    order_.push_back(position);
    ++updateCount_;
}

void BasisFactor::transposeLower() {
    std::vector<int> next(order_.size());
    for (const Entry& entry : lower_.entries) {
        ++next[entry.index];
    }
    lowerByRow_.clear();
    for (const int row : order_) {
        if (next[row] > 0) {
            const int start = lowerByRow_.starts.back();
            lowerByRow_.pivots.push_back(row);
            lowerByRow_.starts.push_back(start + next[row]);
            next[row] = start;
        }
    }
    lowerByRow_.entries.resize(lower_.entries.size());
    for (int eta = 0; eta < lower_.size(); ++eta) {
        for (const auto& [row, value] : lower_[eta]) {
            lowerByRow_.entries[next[row]++] = {lower_.pivots[eta], value};
        }
    }
}

} // namespace chessplan
