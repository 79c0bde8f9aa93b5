#include "core/engine/kinds.hpp"

#include "core/engine/views.hpp"

namespace chessplan {
namespace {

PuzzleKind withViews(PuzzleKind kind) {
    if (kind.objective == Objective::FewestMoves) {
        kind.overlays.push_back(valuesOverlay());
    }
    if (kind.list) {
        kind.overlays.push_back(plansOverlay());
    }
    if (kind.tellMethod) {
        kind.overlays.push_back(methodOverlay());
    }
    kind.overlays.push_back(proofOverlay());
    return kind;
}

} // namespace

std::span<const PuzzleKind> allKinds() {
#define CHESSPLAN_WHOLE_KIND(kind) withViews({kind::makeRules(), kind::makeSolver()}),
    static const std::array all{CHESSPLAN_KINDS(CHESSPLAN_WHOLE_KIND)};
    return all;
}

} // namespace chessplan
