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
    const Number area = claim.size.area();
    claim.hold(3 * sizeof(Number) * area);
    std::vector<Number> labels;
    for (const Json& run : listIn(proof.at("labels"))) {
        const Number label = numberIn(run.is_array() ? run.at(0) : run, -1, kNever);
        const Number count = run.is_array() ? numberIn(run.at(1), 0, area - std::ssize(labels)) : 1;
        labels.insert(labels.end(), count, label < 0 ? kNever : label);
    }
    require(std::ssize(labels) == area, "it does not have one label for each square");
    const Square start = claim.board.pieces().front();
    require(labels[claim.size.index(*claim.board.target())] == 0, "the target's label is not 0");
    require(labels[claim.size.index(start)] >= claim.bound, "the piece's label is less than is claimed");
    const MoveSet& moves = claim.board.movesOf(claim.board.at(start));
    std::ranges::for_each(moves.leaps(), [&](Step step) { checkHopStep(claim, labels, step, false); });
    std::ranges::for_each(moves.slides(), [&](Step step) { checkHopStep(claim, labels, step, true); });
}

} // namespace chessplan::verify
