// docs/certificates/game.md
#include "core/verify/claim.hpp"

namespace chessplan::verify {
namespace {

/// One more than the least even label that a move leads to or, with none, than the greatest. 0 with no move.
Number labelDueIn(const Claim& claim, const std::vector<Number>& labels, std::span<const Step> steps, Square from) {
    Number quickestWin = kNever;
    Number slowestLoss = 0;
    for (const Step step : steps) {
        if (claim.board.isOpen(from + step)) {
            const Number length = labels[claim.size.index(from + step)] + 1;
            quickestWin = length % 2 == 1 ? std::min(quickestWin, length) : quickestWin;
            slowestLoss = std::max(slowestLoss, length);
        }
    }
    return quickestWin < kNever ? quickestWin : slowestLoss;
}

} // namespace

void checkGame(Claim& claim, const Json& proof) {
    if (claim.status == Status::Unproven) {
        require(!claim.certificate.contains("value"), "it names a winner, and does not claim to prove it");
        return;
    }
    const Json::array_t& written = listIn(proof.at("labels"));
    require(std::ssize(written) == claim.size.area(), "it does not have one label for each square");
    claim.hold(sizeof(Number) * written.size());
    claim.spend(written.size());
    std::vector<Number> labels(written.size());
    std::ranges::transform(written, labels.begin(),
                           [&](const Json& json) { return numberIn(json, 0, claim.size.area()); });
    const std::span<const Step> steps = claim.kind.rules(claim.puzzle).onlySteps;
    for (int square = 0; square < claim.size.area(); ++square) {
        require(claim.at(square) == Item::Wall ||
                    labels[square] == labelDueIn(claim, labels, steps, claim.size.square(square)),
                "the label of square {} does not follow from its moves", square);
    }
    Number left = labels[claim.size.index(claim.board.pieces().front())];
    require(claim.certificate.at("value") == (left % 2 == 1 ? "first" : "second"), "its value is not the winner");
    for (const Move move : claim.plan) {
        require(labels[claim.size.index(move.to)] == --left, "its plan's move to {} is not best play", nameOf(move.to));
    }
}

} // namespace chessplan::verify
