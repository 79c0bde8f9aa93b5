#pragma once

#include "core/engine/kinds.hpp"

namespace chessplan {

struct Certificate {
    /// JSON, as docs/certificates/ defines it.
    std::string text;
    /// False if the proof is too large to write down, or the budget ran out. The claim and the plan are still there.
    bool hasProof = false;
};

/// For what solve() gave for this puzzle. It takes about as long again, at most.
Certificate certify(const Puzzle& puzzle, const Solution& solution, Budget& budget);

} // namespace chessplan
