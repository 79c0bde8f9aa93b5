#include "core/puzzles/survival/spread.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace chessplan::survival {
namespace {

/// Under a shared exponent the smallest count is kept near the bottom of a double's range.
constexpr int kFloorBits = -1000;
constexpr double kRescaleAbove = 0x1p1000;
constexpr double kTooWideAbove = 0x1p900;

/// An own exponent is a multiple of this, and its value is 0 or from 1 up to kLevel.
constexpr int kLevelBits = 256;
constexpr double kLevel = 0x1p256;

void addLevelled(Scaled& sum, Scaled term) {
    if (term.exponent > sum.exponent) {
        std::swap(sum, term);
    }
    if (term.exponent == sum.exponent) {
        sum.value += term.value;
    } else if (term.exponent == sum.exponent - kLevelBits) {
        sum.value += term.value / kLevel;
    }
    if (sum.value >= kLevel) {
        sum = {sum.value / kLevel, sum.exponent + kLevelBits};
    }
}

} // namespace

double Scaled::log10() const {
    int shift = 0;
    const double fraction = 2 * std::frexp(value, &shift);
    return std::log10(fraction) + (exponent + shift - 1) * std::log10(2.0);
}

Probability Scaled::toProbability() const {
    if (value == 0) {
        return {};
    }
    constexpr double kLowestPlainPower = -300;
    double power = std::floor(log10());
    double mantissa = 0;
    if (power >= kLowestPlainPower) {
        mantissa = std::ldexp(value, exponent) * std::pow(10.0, -power);
    } else {
        // log10(2) in two parts, the first so short that its product with any exponent is exact.
        constexpr double kHigh = 0x1.34413p-2;
        constexpr double kLow = 0x1.427de7fbcc47cp-24;
        int shift = 0;
        const double fraction = std::frexp(value, &shift);
        const double bits = exponent + shift;
        mantissa = fraction * std::pow(10.0, (bits * kHigh - power) + bits * kLow);
    }
    if (mantissa < 1) {
        mantissa *= 10;
        --power;
    }
    if (mantissa >= 10) {
        mantissa /= 10;
        ++power;
    }
    return {mantissa, static_cast<std::int64_t>(power)};
}

double Scaled::dividedBy(Scaled whole) const {
    int shift = 0;
    const double fraction = std::frexp(whole.value, &shift);
    return std::ldexp(value, exponent - whole.exponent - shift) / fraction;
}

Scaled Spread::chanceAt(Square square) const {
    const int cell = layout_.cellOf(square);
    if (cell % 2 != parity_) {
        return {};
    }
    return chanceOf({walks_[cell / 2], ownExponents_.empty() ? sharedExponent_ : ownExponents_[cell / 2]});
}

Walker::Walker(const Board& board) {
    const Layout layout{board.size()};
    for (const int parity : {0, 1}) {
        isOpen_[parity].resize(layout.tableSize());
        std::ranges::transform(kKnightSteps, offsets_[parity].begin(),
                               [&](Step step) { return (parity + step.ranks * layout.stride() + step.files) >> 1; });
    }
    for (int rank = 0; rank < layout.size.height; ++rank) {
        for (int file = 0; file < layout.size.width; ++file) {
            const int cell = layout.cellOf({file, rank});
            isOpen_[cell % 2][cell / 2] = board.at({file, rank}) == Item::Wall ? 0 : 1;
        }
    }
    const Square start = board.pieces().front();
    startRank_ = start.rank;
    nextWalks_.resize(layout.tableSize());
    now_.layout_ = layout;
    now_.parity_ = layout.cellOf(start) % 2;
    now_.sharedExponent_ = -kFloorBits;
    now_.total_ = {std::ldexp(1.0, kFloorBits), -kFloorBits};
    now_.walks_.resize(layout.tableSize());
    now_.walks_[layout.cellOf(start) / 2] = now_.total_.value;
}

std::size_t Walker::spreadBytes(Size size) {
    return Layout{size}.tableSize() * (sizeof(double) + sizeof(int));
}

void Walker::restore(const Spread& spread) {
    now_ = spread;
    std::ranges::fill(nextWalks_, 0);
    nextExponents_.assign(now_.ownExponents_.size(), 0);
}

bool Walker::advance(Budget& budget) {
    // Ranks that the knight cannot have reached yet stay zero.
    const Layout layout = now_.layout_;
    const int reach = 2 * (now_.moves_ + 1);
    const int begin = layout.cellOf({0, std::max(0, startRank_ - reach)}) / 2;
    const int end =
        layout.cellOf({layout.size.width - 1, std::min(layout.size.height - 1, startRank_ + reach)}) / 2 + 1;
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
        Scaled sum;
        if (isOpen_[now_.parity_][index] != 0) {
            for (const int offset : offsets_[now_.parity_]) {
                addLevelled(sum, {now_.walks_[index + offset], now_.ownExponents_[index + offset]});
            }
            addLevelled(now_.total_, sum);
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
            const int exponent = (std::ilogb(walks) + now_.sharedExponent_) / kLevelBits * kLevelBits;
            walks = std::ldexp(walks, now_.sharedExponent_ - exponent);
            now_.ownExponents_[index] = exponent;
        }
    }
}

} // namespace chessplan::survival
