#pragma once

#include "core/base/budget.hpp"
#include "core/board/puzzle.hpp"

// Checks certificates, as docs/certificates/ defines them. It shares the rules with the solvers, and nothing else.
namespace chessplan::verify {

constexpr Limits kLimits{.seconds = 60, .memoryBytes = std::size_t{4000} * 1000 * 1000};

/// In the order of the program's exit codes.
enum class Outcome { Proven, Wrong, Unreadable, TooLarge };

struct Verdict {
    Outcome outcome = Outcome::Proven;
    /// What is proven, or why it is not.
    std::string cause;
};

/// For any bytes at all. The puzzle must have no problem.
Verdict check(const Puzzle& puzzle, std::string_view certificate, Budget& budget);

} // namespace chessplan::verify
