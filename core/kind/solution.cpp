#include "core/kind/solution.hpp"

#include <cmath>
#include <fmt/core.h>

namespace chessplan {

double Probability::toDouble() const {
    return mantissa * std::pow(10.0, static_cast<double>(exponent));
}

std::string Probability::toString(int digits) const {
    constexpr std::int64_t kSmallestPlainExponent = -4;
    if (mantissa == 0 || exponent >= kSmallestPlainExponent) {
        const std::string text = fmt::format("{:.{}g}", toDouble(), digits);
        return text == "1" && toDouble() < 1 ? toString(digits + 1) : text;
    }
    const std::string rounded = fmt::format("{:.{}g}", mantissa, digits);
    return rounded == "10" ? fmt::format("1e{}", exponent + 1) : fmt::format("{}e{}", rounded, exponent);
}

std::optional<std::int64_t> Solution::count() const {
    const auto* number = std::get_if<std::int64_t>(&value);
    return number ? std::optional(*number) : std::nullopt;
}

Explanation Solution::reason() const {
    const Explanation words = proof.explain();
    return {caveat.empty() ? words.summary : caveat, words.argument};
}

void Solution::setPlan(Plan plan) {
    moves = std::move(plan);
    value = static_cast<std::int64_t>(moves.size());
}

Solution Solution::solved(Plan plan, Proof why) {
    Solution solution{.status = Status::Solved, .proof = std::move(why)};
    solution.setPlan(std::move(plan));
    return solution;
}

Solution Solution::impossible(Proof why) {
    return {.status = Status::Impossible, .proof = std::move(why)};
}

} // namespace chessplan
