#include "core/engine/kinds.hpp"

namespace chessplan {

std::span<const PuzzleKind> allKinds() {
#define CHESSPLAN_WHOLE_KIND(kind) PuzzleKind{kind::makeRules(), kind::makeSolver()},
    static const std::array all{CHESSPLAN_KINDS(CHESSPLAN_WHOLE_KIND)};
    return all;
}

} // namespace chessplan
