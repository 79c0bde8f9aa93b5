#pragma once

#include "core/base/budget.hpp"
#include "core/base/json_text.hpp"
#include "core/board/puzzle.hpp"
#include "core/kind/solution.hpp"

namespace chessplan::capture {

/// The proof of a solution that solveBoard() gave, as docs/certificates/capture.md defines it.
std::optional<JsonText> writeCertificate(const Puzzle& puzzle, const Solution& solution, Budget& budget);

} // namespace chessplan::capture
