#pragma once

#include "core/board/move.hpp"

#include <cstdint>
#include <functional>
#include <variant>

namespace chessplan {

/// Solved and Impossible are proven.
enum class Status { Solved, Impossible, Unproven };

enum class Winner { First, Second };

/// mantissa × 10^exponent, since survival chances fall far below the smallest double.
struct Probability {
    /// 0, or at least 1 and less than 10.
    double mantissa = 0;
    std::int64_t exponent = 0;

    /// May round to 0.
    [[nodiscard]] double toDouble() const;
    /// "0.0625" or "1.234e-373", with this many significant digits, or more where it would round up to 1.
    [[nodiscard]] std::string toString(int digits) const;
};

/// The proof, for people. It must be the argument that the solver really used.
struct Reason {
    /// One short sentence for the answer card: "No plan of 10 moves exists."
    std::string summary;
    /// A few plain sentences, shown under "Why?". A proof by search says so, and gives its size.
    std::string argument;
    /// The squares that the argument is about.
    std::vector<Square> squares;

    /// Both texts as one.
    [[nodiscard]] std::string text() const { return argument.empty() ? summary : summary + ' ' + argument; }
};

struct Solution {
    Status status = Status::Unproven;
    /// Empty when impossible, or when no plan was found in time. A count is always the length of `moves`.
    std::variant<std::monostate, std::int64_t, Probability, Winner> value;
    Plan moves;
    /// No plan is shorter than this.
    std::optional<std::int64_t> bound;
    Reason reason;
    /// The number of shortest routes, in decimal.
    std::optional<std::string> routes;
    /// An exact probability, "A/B".
    std::optional<std::string> fraction;
    /// The base-10 logarithm of a probability after 0, 1, 2... moves; -infinity for 0.
    std::vector<double> logCurve;
    double seconds = 0;
    /// A legal plan that beat a proof about this puzzle, which is a bug. The reason says which; nothing is then proven.
    std::optional<Plan> refutation;

    [[nodiscard]] std::optional<std::int64_t> count() const;
    /// Sets the moves, and their number as the value.
    void setPlan(Plan plan);

    static Solution solved(Plan plan, Reason why);
    static Solution impossible(Reason why);
};

/// Receives each better unproven result while a solver runs: from any of its threads, one call at a time.
/// May be empty, and then a solver should not spend time preparing reports.
using Progress = std::function<void(const Solution&)>;

} // namespace chessplan
