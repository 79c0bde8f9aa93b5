#include "core/base/wide_float.hpp"

#include <cmath>
#include <fmt/core.h>

namespace chessplan {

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
    constexpr int kLargestPlainPower = 300;
    auto power = static_cast<int>(std::floor(log10()));
    double mantissa = 0;
    if (std::abs(power) <= kLargestPlainPower) {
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
    return mantissa < 10 ? std::pair(mantissa, power) : std::pair(mantissa / 10, power + 1);
}

double WideFloat::toDouble() const {
    const auto [mantissa, power] = decimal();
    return mantissa * std::pow(10.0, power);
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
