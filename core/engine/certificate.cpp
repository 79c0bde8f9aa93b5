#include "core/engine/certificate.hpp"

#include <fmt/core.h>

namespace chessplan {
namespace {

JsonText claimOf(const Puzzle& puzzle, const Solution& solution) {
    JsonText claim = JsonText::object({{"certificate", 1},
                                       {"puzzle", JsonText::word(puzzle.kind)},
                                       {"status", JsonText::word(statusName(solution.status))}});
    if (const auto* winner = std::get_if<Winner>(&solution.value)) {
        claim.set("value", JsonText::word(*winner == Winner::First ? "first" : "second"));
    } else if (const auto* probability = std::get_if<Probability>(&solution.value)) {
        claim.set("value", JsonText::raw(fmt::format("{}", probability->toDouble())));
    } else if (solution.count()) {
        claim.set("value", *solution.count());
    }
    if (const auto bound = solution.bound ? solution.bound : solution.ceiling) {
        claim.set("bound", *bound);
    }
    if (solution.fraction) {
        claim.set("fraction", JsonText::word(*solution.fraction));
    }
    JsonText plan = JsonText::array();
    for (const Size size = puzzle.board.size(); const Move move : solution.moves) {
        plan.add(size.index(move.from)).add(size.index(move.to));
    }
    claim.set("plan", plan);
    return claim;
}

} // namespace

Certificate certify(const Puzzle& puzzle, const Solution& solution, Budget& budget) {
    std::optional<JsonText> proof;
    budget.attempt([&] { proof = kindOf(puzzle).certify(puzzle, solution, budget); });
    const JsonText whole = claimOf(puzzle, solution);
    const bool hasProof = proof && whole.text().size() + proof->text().size() + 16 < kMaxCertificateBytes;
    // Both parts may be many megabytes, and are copied only once.
    const std::string_view claim(whole.text().data(), whole.text().size() - 1);
    const std::string_view reason = hasProof ? std::string_view(proof->text()) : "null";
    std::string text;
    text.reserve(claim.size() + reason.size() + 16);
    text.append(claim).append(",\"proof\":").append(reason).append("}\n");
    return {std::move(text), hasProof};
}

} // namespace chessplan
