#pragma once

#include "core/base/wide_float.hpp"
#include "core/board/move.hpp"
#include "core/kind/proof.hpp"

#include <cstdint>
#include <functional>
#include <variant>

namespace chessplan {

/// Solved and Impossible are proven.
enum class Status { Solved, Impossible, Unproven };

/// As JSON has it.
constexpr std::string_view statusName(Status status) {
    return status == Status::Solved ? "solved" : status == Status::Impossible ? "impossible" : "unproven";
}

enum class Winner { First, Second };

/// Survival chances fall far below the smallest double.
using Probability = WideFloat;

struct Solution {
    Status status = Status::Unproven;
    /// Empty when impossible, or when no plan was found in time. A count is always the length of `moves`.
    std::variant<std::monostate, std::int64_t, Probability, Winner> value;
    Plan moves;
    /// No plan is shorter than this.
    std::optional<std::int64_t> bound;
    /// No plan is longer than this, where the longest is wanted.
    std::optional<std::int64_t> ceiling;
    Proof proof;
    /// Why it is unproven.
    Message caveat;
    /// The number of shortest routes, in decimal.
    std::optional<std::string> routes;
    /// An exact probability, "A/B".
    std::optional<std::string> fraction;
    /// The base-10 logarithm of a probability after 0, 1, 2... moves; -infinity for 0.
    std::vector<double> logCurve;
    double seconds = 0;
    /// A legal plan that beat a proof about this puzzle, which is a bug. The caveat says which; nothing is then proven.
    std::optional<Plan> refutation;

    [[nodiscard]] std::optional<std::int64_t> count() const;
    /// The proof in words, with any caveat as their summary.
    [[nodiscard]] Explanation reason() const;
    /// Sets the moves, and their number as the value.
    void setPlan(Plan plan);

    static Solution solved(Plan plan, Proof why);
    static Solution impossible(Proof why);
};

/// Receives each better unproven result while a solver runs: from any of its threads, one call at a time.
/// May be empty, and then a solver should not spend time preparing reports.
using Progress = std::function<void(const Solution&)>;

} // namespace chessplan
