#include "core/lp/elimination.hpp"

#include <cmath>
#include <limits>

namespace chessplan {
namespace {

constexpr int kLongestQueuedLength = 32;
constexpr double kSmallestPivot = 1e-8;
/// A pivot should be at least this share of the largest entry in its row.
constexpr double kStableShare = 0.1;

} // namespace

bool Elimination::run(const PackedLists<Entry>& matrix, std::span<const int> chosen, EtaFile& lower, Budget& budget) {
    lower.clear();
    load(matrix, chosen);
    while (true) {
        int row = -1;
        int column = -1;
        if (columnsByLength_[1].empty() && !singletonRows_.empty()) {
            row = singletonRows_.back();
            singletonRows_.pop_back();
            if (isRowDone_[row] || rows_.sizeOf(row) != 1 || std::abs(rows_[row][0].value) < kSmallestPivot) {
                continue;
            }
            column = rows_[row][0].index;
        } else if (column = takeShortestColumn(); column < 0) {
            return true;
        } else if (row = bestRowOf(column); row < 0) {
            continue;
        }
        if (!budget.spend(eliminate(row, column, lower))) {
            return false;
        }
    }
}

void Elimination::load(const PackedLists<Entry>& matrix, std::span<const int> chosen) {
    const int size = static_cast<int>(chosen.size());
    pivots_.clear();
    isRowDone_.assign(size, 0);
    isColumnDone_.assign(size, 0);
    placeInPivotRow_.assign(size, -1);
    sizes_.assign(size, 0);
    // Slack columns are many, and need no work at all.
    for (int column = 0; column < size; ++column) {
        const std::span<const Entry> entries = matrix[chosen[column]];
        if (entries.size() == 1 && !isRowDone_[entries[0].index]) {
            pivots_.push_back({entries[0].index, column, entries[0].value});
            isRowDone_[entries[0].index] = isColumnDone_[column] = 1;
        } else {
            for (const Entry& entry : entries) {
                ++sizes_[entry.index];
            }
        }
    }
    rows_.reset(sizes_, 2);
    for (int column = 0; column < size; ++column) {
        sizes_[column] = matrix.sizeOf(chosen[column]);
    }
    columns_.reset(sizes_, 2);
    columnsByLength_.resize(kLongestQueuedLength + 1);
    for (std::vector<int>& queue : columnsByLength_) {
        queue.clear();
    }
    shortestLength_ = 1;
    for (int column = 0; column < size; ++column) {
        if (isColumnDone_[column]) {
            continue;
        }
        for (const auto& [row, value] : matrix[chosen[column]]) {
            rows_.add(row, {column, value});
            if (!isRowDone_[row]) {
                columns_.add(column, row);
            }
        }
        enqueue(column);
    }
    singletonRows_.clear();
    for (int row = 0; row < size; ++row) {
        if (!isRowDone_[row] && rows_.sizeOf(row) == 1) {
            singletonRows_.push_back(row);
        }
    }
}

void Elimination::enqueue(int column) {
    if (const int length = std::min(columns_.sizeOf(column), kLongestQueuedLength); length > 0) {
        columnsByLength_[length].push_back(column);
        shortestLength_ = std::min(shortestLength_, length);
    }
}

int Elimination::takeShortestColumn() {
    for (; shortestLength_ <= kLongestQueuedLength; ++shortestLength_) {
        std::vector<int>& queue = columnsByLength_[shortestLength_];
        while (!queue.empty()) {
            const int column = queue.back();
            queue.pop_back();
            if (!isColumnDone_[column] && std::min(columns_.sizeOf(column), kLongestQueuedLength) == shortestLength_) {
                return column;
            }
        }
    }
    return -1;
}

int Elimination::bestRowOf(int column) const {
    const bool isAlone = columns_.sizeOf(column) == 1;
    int best = -1;
    double bestScore = std::numeric_limits<double>::infinity();
    for (const int row : columns_[column]) {
        if (rows_.sizeOf(row) >= bestScore) {
            continue;
        }
        double pivot = 0;
        double largest = 0;
        for (const auto& [index, value] : rows_[row]) {
            largest = std::max(largest, std::abs(value));
            pivot = index == column ? std::abs(value) : pivot;
        }
        if (pivot >= kSmallestPivot) {
            const bool isStable = isAlone || pivot >= kStableShare * largest;
            if (const double score = isStable ? rows_.sizeOf(row) : 1e6 * largest / pivot; score < bestScore) {
                best = row;
                bestScore = score;
            }
        }
    }
    return best;
}

int Elimination::eliminate(int row, int column, EtaFile& lower) {
    const auto isInColumn = [column](const Entry& entry) { return entry.index == column; };
    const double pivot = rows_.extract(row, isInColumn).value;
    pivots_.push_back({row, column, pivot});
    isRowDone_[row] = isColumnDone_[column] = 1;
    pivotRow_.assign(rows_[row].begin(), rows_[row].end());
    lastUpdatedRow_.assign(pivotRow_.size(), -1);
    for (int place = 0; const Entry& entry : pivotRow_) {
        columns_.extract(entry.index, [row](int other) { return other == row; });
        placeInPivotRow_[entry.index] = place++;
    }
    int work = 8;
    for (int place = 0; place < columns_.sizeOf(column); ++place) {
        const int other = columns_[column][place];
        if (other == row) {
            continue;
        }
        if (const double factor = rows_.extract(other, isInColumn).value / pivot; std::abs(factor) > kTiny) {
            lower.entries.push_back({other, factor});
            if (!pivotRow_.empty()) {
                subtractPivotRow(other, factor);
            }
        }
        if (rows_.sizeOf(other) == 1) {
            singletonRows_.push_back(other);
        }
        work += rows_.sizeOf(other);
    }
    lower.close(row);
    for (const Entry& entry : pivotRow_) {
        placeInPivotRow_[entry.index] = -1;
        enqueue(entry.index);
    }
    return work;
}

void Elimination::subtractPivotRow(int row, double factor) {
    for (int place = 0, size = rows_.sizeOf(row); place < size; ++place) {
        Entry& entry = rows_.at(row, place);
        if (const int source = placeInPivotRow_[entry.index]; source >= 0) {
            entry.value -= factor * pivotRow_[source].value;
            lastUpdatedRow_[source] = row;
        }
    }
    for (std::size_t source = 0; source < pivotRow_.size(); ++source) {
        if (lastUpdatedRow_[source] != row) {
            rows_.add(row, {pivotRow_[source].index, -factor * pivotRow_[source].value});
            columns_.add(pivotRow_[source].index, row);
        }
    }
}

} // namespace chessplan
