#pragma once

#include <cassert>
#include <string>
#include <utility>

namespace chessplan {

/// value × 2^exponent, never negative: for counts and chances far outside a double's range.
struct WideFloat {
    /// Sums and products are for levelled numbers: 0, or a value from 1 up to kLevel with an exponent of 0, 256, 512...
    static constexpr int kLevelBits = 256;
    static constexpr double kLevel = 0x1p256;

    double value = 0;
    int exponent = 0;

    WideFloat& operator+=(WideFloat term) {
        assert(exponent % kLevelBits == 0 && term.exponent % kLevelBits == 0);
        if (term.exponent > exponent) {
            std::swap(*this, term);
        }
        if (term.exponent == exponent) {
            value += term.value;
        } else if (term.exponent == exponent - kLevelBits) {
            value += term.value / kLevel;
        }
        return *this = levelled();
    }
    WideFloat operator*(WideFloat factor) const {
        return WideFloat{value * factor.value, exponent + factor.exponent}.levelled();
    }
    [[nodiscard]] WideFloat levelled() const {
        return value < kLevel ? *this : WideFloat{value / kLevel, exponent + kLevelBits};
    }

    [[nodiscard]] double dividedBy(WideFloat whole) const;
    /// -infinity for 0.
    [[nodiscard]] double log10() const;
    /// A mantissa, which is 0 or from 1 up to 10, and its power of ten.
    [[nodiscard]] std::pair<double, int> decimal() const;
    /// The product of decimal(). May round to 0.
    [[nodiscard]] double toDouble() const;
    /// "0.0625" or "1.234e-373", with this many significant digits, or more where it would round up to 1.
    [[nodiscard]] std::string toString(int digits) const;
};

} // namespace chessplan
