#pragma once

#include "core/base/budget.hpp"

#include <gmpxx.h>
#include <optional>
#include <span>

namespace chessplan::survival {

/// Up to this order, the coefficients of a knight's recurrence fit the prime that is used to find them.
/// Those of a piece with more steps may not, which the check shows.
constexpr int kHighestOrder = 72;

/// Term number `index` of a sequence, given its first 2n terms and that it obeys some linear recurrence of order n.
/// Finds the shortest recurrence, checks it in exact arithmetic, and jumps ahead by repeated squaring. Gives nothing
/// if the check fails or the budget runs out.
std::optional<mpz_class> extrapolate(std::span<const mpz_class> terms, int index, Budget& budget);

} // namespace chessplan::survival
