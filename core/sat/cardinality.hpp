#pragma once

#include "core/sat/sat_solver.hpp"

#include <vector>

namespace chessplan {

/// A totalizer. Entry k of the result, from 0 to `most`, holds just when k or more of the literals do.
std::vector<int> countUpTo(SatSolver& sat, std::span<const int> literals, std::size_t most);

/// At most one of the literals holds, and one does if the condition does.
void requireOneIf(SatSolver& sat, int condition, std::vector<int> literals);

} // namespace chessplan
