#include "core/kind/solution.hpp"

namespace chessplan {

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
