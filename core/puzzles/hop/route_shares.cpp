#include "core/puzzles/hop/route_shares.hpp"

#include "core/base/text.hpp"

#include <cmath>
#include <fmt/core.h>

namespace chessplan::hop {
namespace {

constexpr int kScaleBits = 256;
constexpr double kScale = 0x1p256;
constexpr std::int64_t kFirstInexact = std::int64_t{1} << 53;

} // namespace

void RoughCount::normalise() {
    if (value_ >= kScale) {
        value_ /= kScale;
        exponent_ += kScaleBits;
    }
}

RoughCount& RoughCount::operator+=(RoughCount other) {
    if (other.exponent_ > exponent_) {
        std::swap(*this, other);
    }
    value_ += other.exponent_ == exponent_ ? other.value_ : std::ldexp(other.value_, other.exponent_ - exponent_);
    normalise();
    return *this;
}

RoughCount operator*(RoughCount left, RoughCount right) {
    left.value_ *= right.value_;
    left.exponent_ += right.exponent_;
    left.normalise();
    return left;
}

double RoughCount::dividedBy(RoughCount whole) const {
    return std::ldexp(value_ / whole.value_, exponent_ - whole.exponent_);
}

std::int64_t RoughCount::atMost(std::int64_t cap) const {
    return exponent_ == 0 && value_ < static_cast<double>(cap) ? static_cast<std::int64_t>(value_) : cap;
}

std::string RoughCount::scientific(int decimals) const {
    const double logarithm = std::log10(value_) + exponent_ * std::log10(2.0);
    const double power = std::floor(logarithm);
    const std::string digits = fmt::format("{:.{}f}", std::pow(10.0, logarithm - power), decimals);
    return digits.starts_with("10") ? fmt::format("1e{:.0f}", power + 1) : fmt::format("{}e{:.0f}", digits, power);
}

std::string RoughCount::text() const {
    const std::int64_t exact = atMost(kFirstInexact);
    return exact < kFirstInexact ? counted(exact, "route").text() : fmt::format("about {} routes", scientific(3));
}

std::string RoughCount::label() const {
    constexpr std::int64_t kFirstTooLong = 100'000;
    const std::int64_t exact = atMost(kFirstTooLong);
    return exact < kFirstTooLong ? std::to_string(exact) : scientific(0);
}

bool RouteShares::count(Budget& budget) {
    if (!onward_.empty() || !graph_.hasRoute()) {
        return true;
    }
    if (!graph_.trace(budget)) {
        return false;
    }
    const std::span<const Square> nodes = graph_.nodes();
    std::vector<RoughCount> arriving(nodes.size());
    std::vector<RoughCount> onward(nodes.size());
    arriving.front() = onward.back() = RoughCount(1);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const std::size_t mirror = nodes.size() - 1 - node;
        graph_.forEachOnward(nodes[node], [&](Square to) { arriving[graph_.nodeAt(to)] += arriving[node]; });
        graph_.forEachOnward(nodes[mirror], [&](Square to) { onward[mirror] += onward[graph_.nodeAt(to)]; });
        if (!budget.spend(2)) {
            return false;
        }
    }
    arriving_ = std::move(arriving);
    onward_ = std::move(onward);
    return true;
}

RoughCount RouteShares::through(Square square) const {
    const int node = graph_.nodeAt(square);
    return node == kUnreachable ? RoughCount() : arriving_[node] * onward_[node];
}

Plan RouteShares::route(std::int64_t number) const {
    Plan route;
    for (Square from = graph_.start(); graph_.movesLeft(from) > 0; from = route.back().to) {
        std::optional<Square> chosen;
        graph_.forEachOnward(from, [&](Square to) {
            const std::int64_t routes = onward_[graph_.nodeAt(to)].atMost(kFirstInexact);
            if (!chosen && number < routes) {
                chosen = to;
            } else if (!chosen) {
                number -= routes;
            }
        });
        route.push_back({from, *chosen});
    }
    return route;
}

} // namespace chessplan::hop
