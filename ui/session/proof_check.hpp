#pragma once

#include "ui/render/answer.hpp"

namespace chessplan::ui {

/// Neither member is set if the check would take too long, which is no failure.
struct ProofCheck {
    bool hasPassed = false;
    /// What is left of the answer, if the check has failed.
    std::optional<Solution> left;
};

/// Gives a proven answer's certificate to the verifier, where that is quick. Safe off the UI thread.
ProofCheck checkProof(const Answer& answer, const std::stop_token& stop);

/// What is left of an answer that has failed its check: as after a refutation, only a plan that was replayed.
Solution withdrawn(const Answer& answer, const Message& cause);

} // namespace chessplan::ui
