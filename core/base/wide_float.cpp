#include "core/base/wide_float.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fmt/format.h>
#include <numbers>

namespace chessplan {
namespace {

/// By a series, since the last digit of std::pow differs between systems. For an exponent from -1 to 2.
double smallPowerOfTen(double exponent) {
    constexpr int kTerms = 36;
    double sum = 1;
    for (int term = kTerms; term > 0; --term) {
        sum = 1 + sum * exponent * std::numbers::ln10 / term;
    }
    return sum;
}

/// Correctly rounded, unlike std::pow on Windows.
double wholePowerOfTen(int exponent) {
    return std::strtod(fmt::format("1e{}", exponent).c_str(), nullptr);
}

} // namespace

double WideFloat::dividedBy(WideFloat whole) const {
    int shift = 0;
    const double fraction = std::frexp(whole.value, &shift);
    return std::ldexp(value, exponent - whole.exponent - shift) / fraction;
}

double WideFloat::log10() const {
    int shift = 0;
    const double fraction = 2 * std::frexp(value, &shift);
    return std::log10(fraction) + (exponent + shift - 1) * std::log10(2.0);
}

std::pair<double, int> WideFloat::decimal() const {
    if (value == 0) {
        return {};
    }
    // log10(2) in two parts, the first so short that its product with any exponent is exact.
    constexpr double kHigh = 0x1.34413p-2;
    constexpr double kLow = 0x1.427de7fbcc47cp-24;
    int shift = 0;
    const double fraction = std::frexp(value, &shift);
    const double bits = exponent + shift;
    const auto mantissaFor = [&](int power) {
        constexpr int kLargestPlainPower = 300;
        return std::abs(power) <= kLargestPlainPower ? std::ldexp(value, exponent) * wholePowerOfTen(-power)
                                                     : fraction * smallPowerOfTen((bits * kHigh - power) + bits * kLow);
    };
    // That of the power of two below the number, so it is right or one too low.
    const auto power = static_cast<int>(std::floor((bits - 1) * (kHigh + kLow)));
    const double mantissa = mantissaFor(power);
    return mantissa < 10 ? std::pair(std::max(mantissa, 1.0), power)
                         : std::pair(std::max(mantissaFor(power + 1), 1.0), power + 1);
}

double WideFloat::toDouble() const {
    const auto [mantissa, power] = decimal();
    return mantissa * wholePowerOfTen(power);
}

std::string WideFloat::toString(int digits) const {
    constexpr int kSmallestPlainPower = -4;
    const auto [mantissa, power] = decimal();
    if (power >= kSmallestPlainPower && power < digits) {
        const std::string text = fmt::format("{:.{}g}", toDouble(), digits);
        return text == "1" && toDouble() < 1 ? toString(digits + 1) : text;
    }
    const std::string rounded = fmt::format("{:.{}g}", mantissa, digits);
    const bool carries = rounded == "10" || rounded == "1e+01";
    return carries ? fmt::format("1e{}", power + 1) : fmt::format("{}e{}", rounded, power);
}

} // namespace chessplan
