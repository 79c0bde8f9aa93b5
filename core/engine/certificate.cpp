#include "core/engine/certificate.hpp"

#include <charconv>
#include <fmt/format.h>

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
    return claim;
}

/// Of a square's number and its comma.
constexpr std::size_t kMostSquareBytes = 7;

/// In place, since a million moves would take longer to copy about than a tour takes to find.
void appendPlan(std::string& text, Size size, const Plan& plan) {
    const std::size_t start = text.size();
    text.resize(start + 2 * kMostSquareBytes * plan.size());
    char* end = text.data() + start;
    for (const Move move : plan) {
        for (const Square square : {move.from, move.to}) {
            end = std::to_chars(end, end + kMostSquareBytes - 1, size.index(square)).ptr;
            *end++ = ',';
        }
    }
    text.resize(end - text.data() - (plan.empty() ? 0 : 1));
}

} // namespace

Certificate certify(const Puzzle& puzzle, const Solution& solution, Budget& budget) {
    std::optional<JsonText> proof;
    budget.attempt([&] { proof = kindOf(puzzle).certify(puzzle, solution, budget); });
    std::string text = claimOf(puzzle, solution).text();
    text.pop_back();
    text.reserve(text.size() + 2 * kMostSquareBytes * solution.moves.size() + (proof ? proof->text().size() : 0) + 32);
    appendPlan(text.append(",\"plan\":["), puzzle.board.size(), solution.moves);
    const bool hasProof = proof && text.size() + proof->text().size() + 16 < kMaxCertificateBytes;
    text.append("],\"proof\":").append(hasProof ? std::string_view(proof->text()) : "null").append("}\n");
    return {std::move(text), hasProof};
}

} // namespace chessplan
