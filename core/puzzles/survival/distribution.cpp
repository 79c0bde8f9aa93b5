#include "core/puzzles/survival/distribution.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace chessplan::survival {
namespace {

/// Under a shared exponent the smallest count is kept near the bottom of a double's range.
constexpr int kFloorBits = -1000;
constexpr double kRescaleAbove = 0x1p1000;
constexpr double kTooWideAbove = 0x1p900;

} // namespace

WideFloat Distribution::chanceAt(Square square) const {
    const int cell = grid_.cellOf(square);
    if (cell % 2 != parity_) {
        return {};
    }
    return chanceOf({walks_[cell / 2], ownExponents_.empty() ? sharedExponent_ : ownExponents_[cell / 2]});
}

Walker::Walker(const Board& board) {
    const PaddedGrid grid(board.size(), kMoves.reach());
    for (const int parity : {0, 1}) {
        isOpen_[parity].resize(grid.cellCount() / 2);
        std::ranges::transform(kMoves.steps(), offsets_[parity].begin(),
                               [&](Step step) { return (parity + grid.offsetOf(step)) >> 1; });
    }
    for (int rank = 0; rank < grid.size().height; ++rank) {
        for (int file = 0; file < grid.size().width; ++file) {
            const int cell = grid.cellOf({file, rank});
            isOpen_[cell % 2][cell / 2] = board.at({file, rank}) == Item::Wall ? 0 : 1;
        }
    }
    const Square start = board.pieces().front();
    startRank_ = start.rank;
    nextWalks_.resize(grid.cellCount() / 2);
    now_.grid_ = grid;
    now_.parity_ = grid.cellOf(start) % 2;
    now_.sharedExponent_ = -kFloorBits;
    now_.total_ = {std::ldexp(1.0, kFloorBits), -kFloorBits};
    now_.walks_.resize(grid.cellCount() / 2);
    now_.walks_[grid.cellOf(start) / 2] = now_.total_.value;
}

std::size_t Walker::distributionBytes(Size size) {
    return PaddedGrid(size, kMoves.reach()).cellCount() / 2 * (sizeof(double) + sizeof(int));
}

void Walker::restore(const Distribution& distribution) {
    now_ = distribution;
    std::ranges::fill(nextWalks_, 0);
    nextExponents_.assign(now_.ownExponents_.size(), 0);
}

bool Walker::advance(Budget& budget) {
    // Ranks that the knight cannot have reached yet stay zero.
    const PaddedGrid grid = now_.grid_;
    const int reach = kMoves.reach() * (now_.moves_ + 1);
    const int begin = grid.cellOf({0, std::max(0, startRank_ - reach)}) / 2;
    const int end = grid.cellOf({grid.size().width - 1, std::min(grid.size().height - 1, startRank_ + reach)}) / 2 + 1;
    if (!budget.spend(end - begin)) {
        return false;
    }
    ++now_.moves_;
    now_.parity_ ^= 1;
    if (now_.ownExponents_.empty()) {
        addShared(begin, end);
    } else {
        addOwn(begin, end);
    }
    return true;
}

void Walker::addShared(int begin, int end) {
    const auto offsets = offsets_[now_.parity_];
    const double* isOpen = isOpen_[now_.parity_].data();
    const double* before = now_.walks_.data();
    // Sums gather in a local block, which the compiler knows to overlap no table and so vectorises.
    constexpr int kBlock = 256;
    std::array<double, kBlock> sums;
    double total = 0;
    for (int first = begin; first < end; first += kBlock) {
        const int count = std::min(kBlock, end - first);
        for (int index = 0; index < count; ++index) {
            const auto from = [&](int direction) { return before[first + index + offsets[direction]]; };
            sums[index] = isOpen[first + index] *
                          (((from(0) + from(1)) + (from(2) + from(3))) + ((from(4) + from(5)) + (from(6) + from(7))));
        }
        total += std::reduce(sums.begin(), sums.begin() + count);
        std::copy_n(sums.begin(), count, nextWalks_.begin() + first);
    }
    now_.walks_.swap(nextWalks_);
    now_.total_.value = total;
    if (total > kRescaleAbove) {
        rescale();
    }
}

void Walker::addOwn(int begin, int end) {
    now_.total_ = {};
    for (int index = begin; index < end; ++index) {
        WideFloat sum;
        if (isOpen_[now_.parity_][index] != 0) {
            for (const int offset : offsets_[now_.parity_]) {
                sum += {now_.walks_[index + offset], now_.ownExponents_[index + offset]};
            }
            now_.total_ += sum;
        }
        nextWalks_[index] = sum.value;
        nextExponents_[index] = sum.exponent;
    }
    now_.walks_.swap(nextWalks_);
    now_.ownExponents_.swap(nextExponents_);
}

void Walker::rescale() {
    double smallest = now_.total_.value;
    for (const double walks : now_.walks_) {
        smallest = walks > 0 ? std::min(smallest, walks) : smallest;
    }
    // The factor itself must be a double.
    const int shift = std::max(kFloorBits - std::ilogb(smallest), kFloorBits);
    const double factor = std::ldexp(1.0, shift);
    for (double& walks : now_.walks_) {
        walks *= factor;
    }
    now_.sharedExponent_ -= shift;
    now_.total_ = {now_.total_.value * factor, now_.sharedExponent_};
    if (now_.total_.value <= kTooWideAbove) {
        return;
    }
    now_.ownExponents_.resize(now_.walks_.size());
    nextExponents_.resize(now_.walks_.size());
    for (std::size_t index = 0; index < now_.walks_.size(); ++index) {
        if (double& walks = now_.walks_[index]; walks > 0) {
            const int exponent =
                (std::ilogb(walks) + now_.sharedExponent_) / WideFloat::kLevelBits * WideFloat::kLevelBits;
            walks = std::ldexp(walks, now_.sharedExponent_ - exponent);
            now_.ownExponents_[index] = exponent;
        }
    }
}

} // namespace chessplan::survival
