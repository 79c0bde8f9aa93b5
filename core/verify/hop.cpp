// docs/certificates/hop.md
#include "core/verify/claim.hpp"

namespace chessplan::verify {
namespace {

/// No move by this step lowers the label by more than 1. Each square comes after the one that its step leads to, so a
/// slide's lowest label is carried along its line.
void checkHopStep(const Claim& claim, const std::vector<Number>& labels, Step step, bool slides) {
    const int area = claim.size.area();
    const bool leadsBack = step.ranks * claim.size.width + step.files < 0;
    std::vector<Number> lowest(area, kNever);
    claim.spend(area);
    for (int turn = 0; turn < area; ++turn) {
        const int from = leadsBack ? turn : area - 1 - turn;
        const Square next = claim.size.square(from) + step;
        if (claim.at(from) != Item::Wall && claim.board.isOpen(next)) {
            const int to = claim.size.index(next);
            lowest[from] = std::min(labels[to], slides ? lowest[to] : kNever);
            require(labels[from] <= lowest[from] + 1, "a move from square {} lowers the label by more than 1", from);
        }
    }
}

} // namespace

void checkHop(Claim& claim, const Json& proof) {
    if (claim.bound == 0) {
        return;
    }
    const Json::array_t& written = listIn(proof.at("labels"));
    require(std::ssize(written) == claim.size.area(), "it does not have one label for each square");
    claim.hold(2 * sizeof(Number) * written.size());
    std::vector<Number> labels(written.size());
    std::ranges::transform(written, labels.begin(), [](const Json& json) {
        const Number label = numberIn(json, -1, kNever);
        return label < 0 ? kNever : label;
    });
    const Square start = claim.board.pieces().front();
    require(labels[claim.size.index(*claim.board.target())] == 0, "the target's label is not 0");
    require(labels[claim.size.index(start)] >= claim.bound, "the piece's label is less than is claimed");
    const MoveSet& moves = claim.board.movesOf(claim.board.at(start));
    std::ranges::for_each(moves.leaps(), [&](Step step) { checkHopStep(claim, labels, step, false); });
    std::ranges::for_each(moves.slides(), [&](Step step) { checkHopStep(claim, labels, step, true); });
}

} // namespace chessplan::verify
