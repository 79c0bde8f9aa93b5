#include "ui/session/proof_check.hpp"

#include "core/engine/certificate.hpp"
#include "core/verify/verify.hpp"

namespace chessplan::ui {
namespace {

constexpr Limits kCheckLimits{.seconds = 5, .memoryBytes = std::size_t{500} * 1000 * 1000};
/// Parsing cannot be stopped, and closing the window waits for it.
constexpr std::size_t kMostCheckedBytes = std::size_t{2} * 1000 * 1000;

/// The verifier also calls a certificate unreadable when it lacks the time or memory for it.
bool isFailure(const verify::Verdict& verdict) {
    return verdict.outcome == verify::Outcome::Wrong ||
           (verdict.outcome == verify::Outcome::Unreadable && verdict.cause.starts_with("it is damaged"));
}

} // namespace

ProofCheck checkProof(const Answer& answer, const std::stop_token& stop) {
    Budget budget(kCheckLimits, stop);
    try {
        const Certificate certificate = certify(*answer.puzzle, *answer.solution, budget);
        if (!certificate.hasProof || budget.isExhausted() || certificate.text.size() > kMostCheckedBytes) {
            return {};
        }
        const verify::Verdict verdict = verify::check(*answer.puzzle, certificate.text, budget);
        if (isFailure(verdict)) {
            return {.left = withdrawn(answer, Message::verbatim(verdict.cause))};
        }
        return {.hasPassed = verdict.outcome == verify::Outcome::Proven};
    } catch (const std::bad_alloc&) {
        return {};
    } catch (const std::exception& error) {
        return {.left = withdrawn(answer, messageOf(error))};
    }
}

Solution withdrawn(const Answer& answer, const Message& cause) {
    const Solution& claimed = *answer.solution;
    Solution left{.caveat = {"This is a bug in Chessplan: the certificate for “{}” failed its check: {}.",
                             headline(*answer.puzzle, claimed), cause},
                  .refutation = claimed.moves};
    if (claimed.count()) {
        left.setPlan(claimed.moves);
    }
    return left;
}

} // namespace chessplan::ui
